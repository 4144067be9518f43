"""What became of the names of earlier releases, by the module that has taken their file's place.

A value is the new name, or `module:name` for something that now lies elsewhere.
"""

ONCE_MODULES = {
    "common.family": "common.family.roster",
    "common.screens.parents": "common.screens.parents.corner",
}
"""Folders that have the path of an old module, and where that module went."""

NAMES = {
    "common.app.album": {"Showing": "Performance"},
    "common.app.album_reader": {"Reading": "AlbumReader"},
    "common.app.game": {"Dealer": "SetupScene", "Performer": "TableScene"},
    "common.app.loop": {"RACE_POLL": "TIMING_POLL"},
    "common.data.files": {"digest": "common.json_values:digest"},
    "common.data.game_index": {"Card": "GameFile", "Catalogue": "GameIndex"},
    "common.data.safe_files": {"Keeper": "SafeFiles"},
    "common.data.saved_games": {"A_GLANCE": "FEW_FILES", "Shelves": "SavedGames"},
    "common.data.write_queue": {"Clerk": "WriteQueue"},
    "common.family.settings": {
        name: f"common.released.settings:{name}"
        for name in ("FORMAT_1_KEYS", "MOST_MEMBERS", "write_settings")
    },
    "common.match": {"Standing": "GameState"},
    "common.players": {"COLOURS": "CHICKENS"},
    "common.record": {"load_record": "common.data.files:load_record"},
    "common.screens.album": {
        "ACTIONS_A_TURN": "common.app.album_reader:ACTIONS_A_TURN",
        "COST_OF_A_FILE": "common.app.album_reader:COST_OF_A_FILE",
    },
    "common.screens.play.pause": {"LEAVE_HOLD": "common.released.screens:LEAVE_HOLD"},
    "common.screens.play.results": {"FOOTER": "common.released.screens:FOOTER"},
    "common.screens.seating.setup": {
        "SEAT": "common.screens.seating.details:SEAT",
        "Option": "common.screens.seating.party:Option",
    },
    "common.ui.audio.sound": {"Dial": "Volume"},
    "common.ui.paint.disk_cache": {"from_stock": "from_disk"},
    "common.ui.paint.picture_cache": {
        "PACKED_IN_A_HURRY": "common.released.packing:PACKED_IN_A_HURRY",
        "PACKED_UP_TO": "common.released.packing:PACKED_UP_TO",
        "Raster": "PictureCache",
        **{
            name: f"common.released.packing:{name}"
            for name in ("FINE", "PIECE", "SMOOTHLY_TURNED_UP_TO", "SMOOTH_UP_TO")
        },
        "VEIL": "common.ui.paint.pixels:VEIL",
        "rasterise": "common.ui.paint.pixels:rasterise",
    },
    "common.ui.parts.faces": {
        name: f"common.released.screens:{name}" for name in ("hatted", "with_piece")
    },
    "common.ui.parts.player_card": {"portrait_spot": "common.released.screens:portrait_spot"},
    "common.ui.parts.pointing": {"rehearse_hand": "prefetch_hand"},
    "common.ui.prefetch": {"Rehearsal": "Prefetcher"},
    "common.ui.scene": {"Theatre": "Services"},
    "common.ui.scene_manager": {"Taste": "MotionSetting"},
    "common.ui.text.font_files": {"Spans": "common.released.fonts:Spans"},
    "hamster.keys.controls": {"hands_for_all": "common.released.hamster:hands_for_all"},
    "hamster.keys.warm_up": {"PATIENCE": "common.released.hamster:PATIENCE"},
    "hamster.keys.stickers": {
        name: f"common.released.stickers:{name}"
        for name in ("PAGE", "PITCH", "POINTS", "RULER", "SHAPES", "STICKER")
    },
    "hamster.table.hands": {
        "paw": "common.released.hamster:paw",
        "rehearse_hands": "prefetch_hands",
        "SNAIL": "hamster.table.view:SNAIL",
        **{n: f"common.released.hamster:{n}" for n in ("IMPACTS", "MOVING_PAW", "RIDING_PAW")},
    },
    "hamster.table.tray": {
        name: f"common.released.hamster:{name}" for name in ("DIE_BURST", "HEIGHTS", "TUMBLING_DIE")
    },
    "hamster.table.replay": {"reenact": "common.released.hamster:reenact"},
    "hamster.table.view": {
        "CARD_BURST": "hamster.table.cards:CARD_BURST",
        "HAMSTER": "hamster.table.cards:HAMSTER",
        "paw": "common.released.hamster:paw",
    },
    "jakkiebak.table.bedtime": {"LIMITS": "common.released.jakkiebak:LIMITS"},
    "jakkiebak.table.view": {"POKED": "jakkiebak.table.acting:POKED"},
    "jakkiebak.table.scene": {"HIGHEST_NOTE": "jakkiebak.table.announcements:HIGHEST_NOTE"},
}
"""Of a module."""

_PREFETCH = {"rehearse": "prefetch"}
MEMBERS = {
    "common.app.album": {"Page": {"growth": "common.released.screens:growth"}},
    "common.app.app": {"App": {"speak": "set_language"}},
    "common.app.loop": {"Loop": {"rehearsal": "prefetcher"}},
    "common.data.game_index": {"GameIndex": {"cards": "known", "survey": "scan"}},
    "common.data.safe_files": {
        "SafeFiles": {
            "clerk": "queue",
            "delete": "common.released.data:delete",
            "save": "common.released.data:save",
        }
    },
    "common.data.saved_games": {
        "SavedGames": {
            "glance": "scan_at_start",
            "look_again": "rescan",
            "make_way": "drop_unplayed",
            "surveying": "scanning",
        }
    },
    "common.data.storage": {"Store": {"keeper": "files", "shelves": "saved_games"}},
    "common.data.write_queue": {
        "WriteQueue": {
            "busy_with": "has_task",
            "forgive": "cancel",
            "go_round": "retry_all",
            "owe": "add",
            "take_on": "start_task",
        }
    },
    "common.screens.play.results": {"Results": {"preparations": "party_parts"}},
    "common.screens.play.table": {
        "Table": {"rehearse_table": "prefetch_table", "toys": "common.released.toys:toys"}
    },
    "common.ui.audio.sound": {"Sound": {"close": "release"}},
    "common.ui.parts.toys": {"Toys": {"poke_next": "common.released.toys:poke_next"}},
    "common.ui.paint.painter": {"Painter": {"raster": "cache"}},
    "common.ui.paint.picture_cache": {
        "PictureCache": {
            "order_from_stock": "order_from_disk",
            "pack_one": "common.released.packing:pack_one",
        }
    },
    "common.ui.scene": {
        "Scene": {
            "close": "leave",
            "glimpses": "future_frames",
            "outlook": "prefetch_key",
            "racing": "timing",
            "rehearsals": "prefetch_parts",
            "rehearse": "prefetch",
        }
    },
    "hamster.judge": {"Judge": {"racers": "slappers"}},
    "hamster.table.cards": {"Cards": _PREFETCH},
    "hamster.table.tray": {"Tray": _PREFETCH},
    "hamster.table.view": {"View": _PREFETCH | {"rehearse_round": "prefetch_round"}},
    "jakkiebak.table.pluck": {"Pluck": _PREFETCH},
    "jakkiebak.table.tiles": {"Tiles": _PREFETCH},
    "jakkiebak.table.view": {"View": _PREFETCH},
}
"""Of a class."""

_FILES, _PURPOSE = {"keeper": "files"}, {"for_real": "purpose"}
ARGUMENTS = {
    "common.data.game_index": {
        "GameIndex.__init__": _FILES,
        "GameIndex.scan": {"shelf": "folder"},
        "GameIndex.tell_of_the_unusable": {"shelf": "folder"},
        "GameIndex.trace": {"card": "file"},
        "records_in": {"shelf": "folder"},
    },
    "common.data.recordings": {"Recordings.__init__": _FILES},
    "common.data.saved_games": {"SavedGames.__init__": _FILES},
    "common.data.settings_file": {"SettingsFile.__init__": _FILES},
    "common.data.write_queue": {
        "WriteQueue.has_task": {"chore": "task"},
        "WriteQueue.start_task": {"chore": "task"},
    },
    "common.screens.play.table": {"Table.__init__": _PURPOSE},
    "common.ui.system.window": {"Window.trim": {"rehearsed": "prefetched"}},
    "hamster.table.scene": {"Burrow.__init__": _PURPOSE},
    "jakkiebak.table.scene": {"Farmyard.__init__": _PURPOSE},
}
"""Of a function or a method."""

RENAMED_IN = {*ONCE_MODULES, *NAMES, *MEMBERS, *ARGUMENTS}
