"""The part of the interface that needs pygame. Import it from `common.api`."""

from common.app.album import Performance, Talent
from common.app.app import App
from common.app.dialog import Dialog
from common.app.game import AnyGame, Feat, Game, Podium, Praise, Purpose, Rival
from common.app.twists import added_to
from common.screens.seating.fair_play import Help
from common.screens.seating.party import Option
from common.screens.seating.setup import SetupScreen
from common.table.clip import ENDS, READY, SHOWN, Clip, CloseUp, Cursor
from common.table.lesson import Lesson, Step, class_of
from common.table.listeners import LONG_WHILE, Listener
from common.table.look import Look
from common.table.question import Answerer, Question, Script, live
from common.table.table import AnyTable, Table
from common.ui.announcements import Announcement
from common.ui.audio.music import THIN, Tune
from common.ui.input.inputs import Click, Input, Inputs, Press, Release
from common.ui.input.keyboard import ARROWS
from common.ui.input.pads import PadPress, Plugged
from common.ui.motion import Point, between, ease, ease_out, hump, mix, overshoot
from common.ui.paint import art
from common.ui.paint.art import Art
from common.ui.paint.canvas import Canvas, Hotspot, Place, around, row
from common.ui.palette import CREAM, GOLD, INK, LEAF, LETTERING, PAINT, SAND, WHITE, WOOD
from common.ui.parts.birds import POSES, rider
from common.ui.parts.buttons import draw_ring
from common.ui.parts.faces import face
from common.ui.parts.figure import standing
from common.ui.parts.player_card import PRIZE, player_card
from common.ui.parts.pointing import HESITATION, brush, point_at, sweep
from common.ui.parts.stars import draw_star
from common.ui.parts.toys import Pokes, pokeable
from common.ui.parts.widgets import button, pressable, sign, tick
from common.ui.scene import Part
from common.ui.switch import BOUNCE, FIRST_STEP, is_switch, steps
