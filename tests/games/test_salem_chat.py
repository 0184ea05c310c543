from tests.games.casts import SALEM


def test_a_seance_lasts_one_night_and_leaves_the_targets_other_chat_open():
    SALEM(
        "Medium GF MRB",
        """
        until night
        Medium> seance GF
            Medium is refused: only_when_dead
        GF> kill Medium
        until day
            Medium dies: nightkill
        Medium> seance GF
        until night
            GF is told: Medium has opened a seance with you for tonight.
        Medium> say seance Why me?
            GF hears Medium in Seance: Why me?
        GF> say seance It was not me.
            Medium hears GF in Seance: It was not me.
        GF> say mafia It was me.
            MRB hears GF in Mafia chat: It was me.
        GF> say Hello?
            GF is refused: which_channel
        until night
        Medium> seance GF
            Medium is refused: no_uses_left
        Medium> say seance Are you there?
            Medium is refused: no_channel
            Medium is flagged: dead-talk
        """,
    )


def test_a_prisoner_hears_a_seance_but_cannot_reply():
    SALEM(
        "Jailor Medium GF T1",
        """
        until night
        GF> kill Medium
        until day
            Medium dies: nightkill
        Jailor> jail T1
        until night
            T1 is told: You are in jail tonight. You cannot act, and can talk only to the Jailor.
        Medium> seance T1
            T1 is told: Medium has opened a seance with you for tonight.
        Medium> say seance Avenge me.
            T1 hears Medium in Seance: Avenge me.
        T1> say seance I am in jail.
            T1 is refused: channel_closed
        until night
        Medium> seance T1
            Medium is refused: no_uses_left
        """,
    )


def test_the_medium_joins_the_dead_by_night_alone_and_under_an_alias_even_when_blocked():
    SALEM(
        "Medium GF MRB T1 T2",
        """
        GF MRB T2 Idle1 Idle2: **vote T1**
            hammer at Idle2's post: T1 5
        until night
            T1 dies: lynch
        MRB> block Medium
        GF> kill T2
        T1> say I was the Doctor.
            Medium hears T1 in Night Dead Chat: I was the Doctor.
        Medium> say Who did it?
            T1 hears The Medium in Night Dead Chat: Who did it?
        T1> say daydead Anyone?
            T1 is refused: channel_closed
        until day
            T2 dies: nightkill
        T2> say Hello.
            T1 hears T2 in Day Dead Chat: Hello.
        T2> say nightdead Medium?
            T2 is refused: channel_closed
        Medium> say Hello?
            Medium is refused: channel_closed
        """,
    )


def test_a_jailed_medium_neither_hears_nor_speaks_to_the_dead():
    SALEM(
        "Jailor Medium GF T1",
        """
        Jailor> jail Medium
        GF Medium Idle1 Idle2: **vote T1**
            hammer at Idle2's post: T1 4
        until night
            T1 dies: lynch
            Medium is told: You are in jail tonight. You cannot act, and can talk only to the Jailor.
        T1> say Is anyone there?
        Medium> say nightdead I am.
            Medium is refused: channel_closed
        """,
    )


def test_by_day_any_two_of_the_living_may_whisper_and_the_mafia_chat_is_shut():
    SALEM(
        "GF MRB T1 Jester",
        """
        T1> whisper GF I trust you.
            GF hears T1 in a whisper: I trust you.
        GF> whisper MRB He trusts me.
            MRB hears GF in a whisper: He trusts me.
        GF> say All together now.
            GF is refused: channel_closed
        """,
    )


def test_by_night_nobody_whispers_and_the_mafia_talk_only_as_a_group():
    SALEM(
        "GF MRB Mafioso T1 Jester",
        """
        until night
        T1> whisper GF Hello.
            T1 is refused: wrong_phase
        Jester> whisper T1 Hello.
            Jester is refused: wrong_phase
        GF> whisper MRB Just us.
            GF is refused: wrong_phase
        GF> say kill T1
            MRB hears GF in Mafia chat: kill T1
            Mafioso hears GF in Mafia chat: kill T1
        until day
        """,
    )


def test_dead_mafia_leave_the_chat_and_the_dead_do_not_whisper():
    SALEM(
        "GF MRB Mafioso T1",
        """
        T1 Idle1 Idle2 Idle3: **vote Mafioso**
            hammer at Idle3's post: Mafioso 4
        until night
            Mafioso dies: lynch
        GF> say Two of us now.
            MRB hears GF in Mafia chat: Two of us now.
        Mafioso> say mafia Let me in.
            Mafioso is refused: no_channel
            Mafioso is flagged: dead-talk
        until day
        T1> whisper Mafioso Sorry.
            T1 is refused: dead_target
        Mafioso> whisper T1 You will be.
            Mafioso is refused: dead
            Mafioso is flagged: dead-talk
        """,
    )


def test_a_hammer_stops_all_talk_but_a_will_can_be_changed_until_twilight_ends():
    SALEM(
        "GF MRB T1 T2",
        """
        T1> will First draft.
        GF MRB T2 Idle1: **vote T1**
            hammer at Idle1's post: T1 4
        GF> whisper MRB Nice.
            GF is refused: wrong_phase
        T1> will Second draft.
        T1> ask Can I still vote?
            T1 asks the hosts: Can I still vote?
        until night
            T1 dies: lynch, leaving "Second draft."
        """,
    )


def test_a_will_that_names_a_teammate_is_published_unless_a_host_withholds_it():
    SALEM(
        "GF MRB Mafioso T1",
        """
        MRB> will GF made me do it.
            MRB is flagged: teammate-in-will
        Mafioso> will Goodbye.
        host> withhold will Mafioso
        host> kill MRB
            MRB dies: host, leaving "GF made me do it."
        host> kill Mafioso
            Mafioso dies: host
        """,
    )
