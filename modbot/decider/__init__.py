"""The decider: a pure function from a game and one input to a `Decision`. It uses no database, forum or clock."""
