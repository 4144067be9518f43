"""What every scene may use."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from math import inf
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from common import clocks
from common.app.button_lines import lines_for, place_of
from common.data.recordings import of_line, of_name
from common.data.safe_files import Trouble
from common.data.storage import Store
from common.family import prizes, roster, skills, travels
from common.family.roster import new_id
from common.family.settings import RING_PACES
from common.family.tally import Tally
from common.language import Words
from common.match import AnyMatch
from common.players import Player, Spoken, printable
from common.refusal import Refusal
from common.ui.audio.narrator import Narrator, name_line
from common.ui.audio.sound import Sound
from common.ui.input.inputs import Inputs
from common.ui.paint.canvas import Hotspot
from common.ui.scene import Scene
from common.ui.scene_manager import SceneManager
from common.ui.switch import SwitchMode
from common.ui.text import fonts

if TYPE_CHECKING:
    from common.app.game import AnyGame

BEGINNER = 3
"""Whoever has played a game fewer times than this has more of it explained."""


class App:
    def __init__(self, games: Sequence[AnyGame], store: Store, chance: Random) -> None:
        self.games = games
        self.store = store
        store.load_family()
        self.settings, self.bedtime, self.family = store.settings, store.bedtime, store.family
        store.saved_games.scan_at_start()
        self.say = Words(self.settings.language or "en")
        self.chance = chance
        self.inputs = Inputs()
        self.scenes = SceneManager(self)
        self.sound = Sound(self.settings)
        self.narrator = Narrator(
            self.sound,
            lambda: self.say.language,
            self._own_recording,
            lambda: self.settings.subtitles,
        )
        self.fullscreen = self.settings.fullscreen
        self.running = True
        self.one_switch = False
        """For this run, a switch works everything."""
        self.ask_a_parent: Callable[[Callable[[], object]], object] = lambda act: act()
        """Does something once the four numbers have been given. The home screen sets it."""
        self.warn_of_unsaved: Callable[[], object] = lambda: None
        self.offer_backup: Callable[[Path], object] = lambda path: None
        """These two put a screen up for the parent. The home screen sets them too."""
        self.open_journey: Callable[[AnyMatch | None], Scene]
        """Makes the map, as it is after that stage. The home screen sets it."""
        self.last_players = self.last_party
        self.tally = Tally()
        self.last_finished: AnyMatch | None = None
        self.new_cups: dict[int, list[str]] = {}
        """For each seat of the last game, the friends whose cup it brought."""
        self.newly_passed = False
        """Whether the last game took someone past a stage of the journey for the first time."""
        self.moment: Callable[[], clocks.Moment] = clocks.now

    @property
    def say(self) -> Words:
        return self._say

    @say.setter
    def say(self, words: Words) -> None:
        self._say, words.legible = words, fonts.can_draw

    @property
    def last_party(self) -> tuple[Player, ...]:
        return roster.last_party(self.family)

    def count_eggs(self) -> None:
        if prizes.count_eggs(self.family, self.store.saved_games.finished_games()):
            self.save()

    def finish(self, match: AnyMatch) -> None:
        """All that follows from a game having been played to its end."""
        self.learn(match)
        handicap = self.game_of(match).handicap
        seats = range(len(match.players))
        unaided = (seat for seat in seats if not (handicap and handicap.helped(match, seat)))
        self.new_cups = {seat: prizes.win_cups(self.family, match, seat) for seat in unaided}
        self.tally.add(match)
        self.last_finished = match
        prizes.give_eggs(self.family, match)
        waiting = prizes.yet_to_pass(self.family, match)
        travels.credit(self.family, match)
        self.newly_passed = prizes.yet_to_pass(self.family, match) < waiting
        prizes.give_souvenirs(self.family, match)
        if [p.id for p in match.players] == [p.id for p in self.last_party]:
            self.family.played_at = max(0, int(self.moment().date))  # also after "Again!"
        self.save()

    def learn(self, match: AnyMatch) -> None:
        game = self.game_of(match)
        if game.handicap:
            skills.learn(self.family, game.handicap, match)
        if game.learn and not match.handovers:
            game.learn(self.family, match)

    def look_at_the_time(self) -> None:
        evening = self.bedtime.evening
        self.bedtime.look_at_the_time(self.moment())
        if self.bedtime.evening != evening:
            self.save()

    def wake(self) -> None:
        self.bedtime.start_afresh()
        self.save()

    def empty_the_album(self) -> None:
        self.count_eggs()
        self.store.erase_history()

    def has_switch(self, player: Player | None = None) -> bool:
        """Without a player: whether everything is worked by one."""
        own = player and self.family.of(player).switch
        everyone = self.one_switch or self.settings.one_switch
        return bool(everyone or own) and not (player and player.computer)

    def visits_by_switch(self, child: Player) -> bool:
        """Whether another player's switch is opening this child's egg or garden."""
        return self.scenes.switch_user.active and not self.has_switch(child)

    @property
    def ring_pace(self) -> float:
        """Seconds for each step. With two switches the ring does not step by itself."""
        return inf if self.settings.two_switches else RING_PACES[self.settings.ring_pace]

    def switch_mode(self, scene: Scene) -> tuple[SwitchMode, float]:
        """Return whether a switch works this scene now, and the seconds per step of its ring."""
        shared = any(person.switch for person in self.family.people.values())
        if scene.reads_the_switch or not (shared or self.has_switch()):
            return SwitchMode.OFF, inf
        chooser = scene.chooser
        if self.has_switch() or self.has_switch(chooser):
            return SwitchMode.EXCLUSIVE, self.ring_pace
        if chooser and not chooser.computer:
            return SwitchMode.OFF, inf
        return SwitchMode.SHARED, self.ring_pace

    def may_speak(self, teaching: bool) -> bool:
        chatty = self.settings.speech == "chatty" or self.settings.ring_speaks
        return chatty or (teaching and self.settings.speech == "lessons")

    def lines_for(self, spot: Hotspot) -> tuple[Spoken, ...]:
        return lines_for(spot) or (place_of(spot) if self.settings.ring_speaks else ())

    def _own_recording(self, line: Spoken) -> bytes | None:
        recordings = self.store.recordings
        if isinstance(line, Player):
            member = roster.member_for(self.family, line)
            own = recordings.get(of_name(member)) if member else None
            animal = f"name.{line.computer or line.face}"  # recorded for any age
            return own or self._own_recording(name_line(line)) or self._own_recording(animal)
        return recordings.get(of_line(self.say.language, line))

    def learn_from_lesson(self, lesson: AnyMatch, waiting: Sequence[AnyMatch]) -> None:
        """Take in a lesson, and settle the help anew in those waiting games that have not begun."""
        if handicap := self.game_of(lesson).handicap:
            skills.learn_from_lesson(self.family, handicap, lesson)
            for match in (match for match in waiting if not match.actions):
                self.game_of(match).reseated(self, match, 0)
                self.store.save(match)
            self.save()

    def game_of(self, match: AnyMatch) -> AnyGame:
        ways = (way for game in self.games for way in (game, *game.ways))
        return next(way for way in ways if way.rules is match.rules)

    def skills(self, game: str, players: Sequence[Player]) -> list[float]:
        handicap = next(each.handicap for each in self.games if each.name == game)
        if handicap is None:
            return [0.0] * len(players)
        return skills.to_even_out(self.family, game, handicap, players)

    def is_new_to(self, game: str, player: Player) -> bool:
        return not player.computer and skills.games_played(self.family, game, player) < BEGINNER

    def friend_for(self, game: AnyGame, player: Player) -> str | None:
        """The computer friend whose level is nearest to how this player has been doing."""
        if not game.handicap:
            return None
        standing = skills.standing_of(self.family, game.name, game.handicap, player)
        return game.handicap.friend_for(standing) if standing.games else None

    def sit_down(self, match: AnyMatch) -> None:
        """Go to the table of a new or resumed match. At night there is only the way home."""
        self.look_at_the_time()
        if self.bedtime.over:
            self.scenes.home()
        else:
            self._lay_table(match)

    def _lay_table(self, match: AnyMatch) -> None:
        from common.app.game import Purpose  # the games are not needed for the first picture

        self.count_eggs()
        players = roster.as_now(self.family, match.players)
        match.players = tuple(p if p.id or p.computer else replace(p, id=new_id()) for p in players)
        self.last_players = match.players
        self.scenes.switch(self.game_of(match).table(self, match, Purpose.PLAY))

    def table_of(self, match: AnyMatch) -> Scene:
        """Return the table of this match, to be drawn ahead."""
        from common.app.game import Purpose

        shown = match.rewound() if match.over else copy(match)  # a replay starts afresh
        shown.players = roster.as_now(self.family, match.players)
        return self.game_of(match).table(self, shown, Purpose.PREVIEW)

    def hand_over(self, match: AnyMatch, seat: int, player: Player) -> None:
        """Somebody else plays on in this seat, at a table that is laid anew. Also after bedtime."""
        match.hand_over(seat, player)
        self.game_of(match).reseated(self, match, seat)
        self.store.save(match)
        self._lay_table(match)

    def set_language(self, language: str) -> None:
        self.say = Words(language)
        self.set("language", language)
        if self.scenes.stack:
            self.scenes.top.greet()

    def set(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.save()

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        self.set("fullscreen", self.fullscreen)

    def quit(self) -> None:
        """Stop, unless that would lose something: then the parent is asked what to do."""
        if not self.running:
            return
        self.running = False  # a scene that is left now keeps what it would otherwise drop
        try:
            self.scenes.home()
        finally:
            self.running = True
        if self.save_everything():
            self.stop()
        else:
            self.warn_of_unsaved()

    def save_everything(self) -> bool:
        """Wait for the disk, and return whether it holds everything."""
        self.store.catch_up()
        if not self.store.files.queue.behind:
            return True
        self.store.saved_games.scan_at_start()  # catching up has ended the watch on the folder
        return False

    def stop(self) -> None:
        self.running = False

    def save(self) -> None:
        self.store.save_family()

    def begin(self, match: AnyMatch) -> None:
        gone = self.family.gone()  # a new game is not a removed player's
        match.players = tuple(
            Player(chicken=p.chicken) if p.id in gone else p for p in match.players
        )
        self.sit_down(match)
        self.store.begin(match)

    def open_file(self, path: Path) -> None:
        """A game's record, or a backup."""
        if path.suffix.lower() == ".zip":
            self.scenes.interrupt()
            self.offer_backup(path)
            return
        try:
            match = self.store.open(path)
        except Refusal as refusal:
            self.tell(Trouble("unusable", path, refusal))
        else:
            self.sit_down(match)

    def tell_of_pad(self, present: bool) -> None:
        if titles := [self.say(f"{game.name}.title") for game in self.games if game.gamepads]:
            notice = "notice.pad_in" if present else "notice.pad_out"
            self.scenes.notify(self.say(notice, games=", ".join(titles)))

    def tell(self, trouble: Trouble) -> None:
        cause = trouble.refusal.explain(self.say) if trouble.refusal else ""
        file = printable(trouble.path.name if cause else str(trouble.path))
        self.scenes.notify(self.say(f"notice.{trouble.kind}", file=file, cause=cause))
