from tests.games.casts import STAR_WARS


def test_the_stormtrooper_returns_while_vader_lives():
    STAR_WARS(
        "Vader Stormtrooper X1",
        """
        until day
        X1: **accuse Stormtrooper**
        Idle1: **second Stormtrooper**
            Stormtrooper is on trial
        wait 13h
        X1 Idle1 Idle2: **guilty**
        until night
            guilty: 3 guilty, 0 innocent
            Stormtrooper dies: lynch
        until day
            Stormtrooper returns
        """,
    )


def test_the_stormtrooper_stays_dead_when_vader_dies_that_night():
    STAR_WARS(
        "Vader Emperor Stormtrooper Jedi",
        """
        until day
        Jedi: **accuse Stormtrooper**
        Idle1: **second Stormtrooper**
            Stormtrooper is on trial
        wait 13h
        Jedi Idle1 Idle2 Emperor: **guilty**
        until night
            guilty: 4 guilty, 0 innocent
            Stormtrooper dies: lynch
        Jedi> duel Vader
        until day
            Vader dies: duel
        """,
    )


def test_beru_misses_one_day_and_cannot_be_targeted_on_the_night_that_she_returns():
    STAR_WARS(
        "Vader Owen Beru",
        """
        Vader> kill Beru
        until night
            Beru dies: sith
        Vader> kill Beru
            Vader is refused: dead_target
        until day
            Beru returns
        """,
    )


def test_c3po_returns_once_though_yoda_revives_him_too():
    STAR_WARS(
        "Vader R2 Threepio Yoda",
        """
        Vader> kill Threepio
        Yoda> revive Threepio
            Yoda is refused: living_target
        until night
            Threepio dies: sith
        Yoda> revive Threepio
        until day
            Threepio returns
        """,
    )


def test_a_dying_yoda_revives_owen_and_so_beru():
    STAR_WARS(
        "Vader Owen Beru Yoda",
        """
        Vader> kill Owen
        until night
            Owen dies: sith
        Vader> kill Beru
        until night
            Beru dies: sith
        Yoda> revive Owen
        Vader> kill Yoda
        until day
            Yoda dies: sith
            Owen returns
            Beru returns
        """,
    )


def test_a_revival_on_the_last_night_keeps_the_game_going():
    STAR_WARS(
        "Vader Yoda X1",
        """
        Vader> kill X1
        until night
            X1 dies: sith
        Yoda> revive X1
        Vader> kill Yoda
        until day
            Yoda dies: sith
            X1 returns
        """,
        only=True,
    )


def test_a_side_that_is_all_dead_loses_whatever_revivals_were_to_come():
    STAR_WARS(
        "Vader Jedi Yoda",
        """
        Jedi> duel Vader
        until day
            Vader dies: duel
            win: Jedi Yoda
        """,
        only=True,
    )


def test_the_apprentice_has_the_last_word_until_the_emperor_is_revived():
    STAR_WARS(
        "Vader Emperor Apprentice Yoda X1 X2",
        """
        Apprentice> kill X1
            Apprentice is refused: no_such_ability
        until day
        X1: **accuse Emperor**
        X2: **second Emperor**
            Emperor is on trial
        wait 13h
        Yoda X1 X2 Idle1 Idle2: **guilty**
        until night
            guilty: 5 guilty, 0 innocent
            Emperor dies: lynch
            Apprentice acts as The Emperor, knowing Vader Emperor
            Vader meets Apprentice, Sith Apprentice
        Apprentice> kill X1
        Vader> kill X2
        Vader> say Master?
            Apprentice hears Vader in Sith council: Master?
        Yoda> revive Emperor
        until night
            X1 dies: sith
            Emperor returns
            Apprentice is again Sith Apprentice, knowing Emperor
        Vader> say Welcome back.
            Emperor hears Vader in Sith council: Welcome back.
        Apprentice> say Hello?
            Apprentice is refused: no_channel
        """,
    )


def test_an_acting_emperor_is_guarded_but_still_probes_as_the_apprentice():
    STAR_WARS(
        "Emperor Apprentice Guard Probe Jedi",
        """
        host> kill Emperor
            Emperor dies: host
            Apprentice acts as The Emperor, knowing Emperor Guard
            Guard meets Apprentice, Sith Apprentice
        Jedi> duel Apprentice
        Probe> probe Apprentice
        until day
            Guard dies: substitution
            thread learns: Sith Apprentice
        """,
    )


def test_the_sith_may_kill_an_unknown_ally_but_not_each_other_and_talk_only_at_night():
    STAR_WARS(
        "Vader Emperor Stormtrooper Probe",
        """
        Vader> kill Emperor
            Vader is refused: teammate
        Vader> kill Stormtrooper
        Probe> say Let me in.
            Probe is refused: no_channel
        until day
            Stormtrooper dies: sith
        Vader> say Oops.
            Vader is refused: channel_closed
        Stormtrooper> say Anyone?
            Stormtrooper is refused: dead
            Stormtrooper is flagged: dead-talk
        """,
    )


def test_lando_takes_vaders_card_side_and_partners_and_leaves_a_spent_card():
    STAR_WARS(
        "Vader Emperor Probe Lando X1",
        """
        Lando> switch Vader
        Vader> kill X1
        until night
            X1 dies: sith
            Lando becomes Darth Vader, knowing Emperor Probe
            Vader becomes Lando
            Emperor meets Lando, Darth Vader
            Probe meets Lando, Darth Vader
        Emperor> say Rise.
            Lando hears Emperor in Sith council: Rise.
        Vader> switch Lando
            Vader is refused: no_uses_left
        Vader> say Wait!
            Vader is refused: no_channel
        host> end game for Dark Side
            host: Emperor Probe Lando
        """,
    )


def test_a_killed_lando_still_switches_and_the_death_stays_with_the_player():
    STAR_WARS(
        "Vader Emperor Probe Lando",
        """
        Lando> switch Vader
        Emperor> kill Lando
        until day
            Lando dies: sith
            Lando becomes Darth Vader, knowing Emperor Probe
            Vader becomes Lando
            Emperor meets Lando, Darth Vader
            Probe meets Lando, Darth Vader
        """,
    )


def test_a_spent_charge_goes_with_the_card_but_whom_the_jedi_questioned_does_not():
    STAR_WARS(
        "Vader Emperor Jedi Chewbacca Lando1 Lando2 X1",
        """
        Jedi> question Vader
        until day
            Jedi learns Vader: Dark Side
        Chewbacca> eat X1
            thread learns Chewbacca: Chewbacca
            thread is told: Chewbacca eats X1.
            X1 dies: eaten
        until night
        Lando1> switch Chewbacca
        Lando2> switch Jedi
        until day
            Lando1 becomes Chewbacca
            Chewbacca becomes Lando
            Lando2 becomes Jedi Knight
            Jedi becomes Lando
        Lando1> eat Vader
            Lando1 is refused: no_uses_left
        until night
        Lando2> duel Vader
        until day
            Vader dies: duel
        """,
    )


def test_with_no_sith_nobody_is_asked_to_kill_and_the_night_runs_its_length():
    runner = STAR_WARS.start_game("Probe Guard X1 X2", only=True)
    assert not any("kill NAME" in sent.text for sent in runner.game.sent if sent.to != "thread")
    runner.play_scenario("""
        Guard> kill X1
            Guard is refused: no_such_ability
        Probe> sleep
            Probe is refused: no_early_end
        wait 23h 50m
    """)
    assert runner.state.phase == "night"
    assert runner.play_scenario("wait 10m").state.phase == "day"


def test_a_host_puts_a_wrong_death_right_and_play_goes_on_from_there():
    STAR_WARS(
        "Vader Jedi",
        """
        Vader> kill Jedi
        Jedi> question Vader
        until day
            Jedi dies: sith
            Jedi learns Vader: Dark Side
        host> revive Jedi
            thread: revived
        until night
        Jedi> duel Vader
            Jedi is refused: bad_target
        """,
    )
