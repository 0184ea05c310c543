"""Model-labelled posts, one to a line. " // " separates the lines of one post."""

VOTES = """
    **Voting Cato.** More later.
    **I'm voting for Cato**
    **I am now voting Cato**
    **I vote Cato**
    **I vote to lynch Cato**
    **I hereby cast my vote for Cato**
    **Changing my vote from Dov to Cato**
    **Switching my vote to Cato.**
    **Moving my vote off Dov and onto Cato**
    **Change vote to Cato**
    **My vote goes to Cato**
    **My vote: Cato**
    **Putting my vote on Cato** for now
    **VTL Cato**
    **vtl: Cato**
    **Day 1-Lynch Cato**
    **D2 - Vote Cato**
    **Vote -> Cato**
    **VOTE CATO!!!**
    **[Vote: Cato]**
    **Vote: Cato for lurking**
    **Vote Cato for reasons**
    **Vote Cato until he answers**
    **Vote Cato** and I'm going to sleep
    **Vote Cato**, obviously.
    **Vote Cato** That puts him at L-1.
    **Vote: Cato** why did you lie?
    Why would he lie? **Vote Cato.**
    If I'm wrong I'll apologise. **Vote Cato**
    I can't let that slide, so **vote Cato**.
    I don't buy the claim, **vote Cato**
    Brin is fine. Okay, **vote Cato** then.
    That slip is enough **vote Cato**
    I'm happy with **Vote: Cato**
    In light of the claim, **vote Cato**
    Wrong again, Brin **Vote: Cato**
    Let's try it your way: **vote Cato**
    With that being said // **Vote: Cato**
    **Vote: Cato** // Not kidding this time.
    **Vote: Cato** - Changed my mind
    **Vote: Cato**. That's what you get.
    You know what, **vote Cato**.
    With all that said: **Vote: Cato**
    Time to **vote Cato**.
    I'm going to **unvote** and **vote Cato**.
    **Unvote Dov and vote Cato**
    **Unvote (if I had a vote down), Vote: Cato**
    **Vote: Cato** if I haven't already
    **Vote: Cato** if it matters
    He wrote "I am town" twice. **Vote: Cato**
    **Vote: Brin** // Hmm, no. // **Vote: Cato**
    **Vote** // **Cato**
    **Vote: Cato** // **FoS: Brin**, and I could **vote Brin** too
    **@mod I'm voting Cato**
    **vote Cato** 55
    **Vote: Cato** for not posting yet
    Makes sense **Vote: Cato**
    Fine, I'll go back to **Vote: Cato**.
    With a heavy heart, **Vote: Cato**.
    Let's see how it goes: // **Vote: Cato**
    that post was awful **vote: Cato**
    Sorry Cato, **Vote: Cato**
    Cato: // **Vote: Cato**
    Since nobody has a better idea, **vote Cato**
    Brin, I **vote Cato**.
    Against my better judgement, **Vote: Cato**.
    I'll reread later but for now I'll **Vote: Cato**
    **Vote Cato**, the JK is a liar
    **Vote Cato** useless lurker
    **Vote Cato obviously**
    **Vote Cato**, what were you thinking there?
    **vote Cato's replacement**
    I'll hop over to **vote Cato**
    I'd like to **Vote: Cato**.
    That is reason enough for me to **unvote, vote: Cato**
    Having slept on it, I'm going to **vote Cato**.
    Due to the claim, **vote Cato**
    this day is going nowhere **vote Cato**
    Going to have to go with a **vote: Cato**
    Fine **vote Cato** ill explain later
    **Vote: Cato** is scum
    Next on my list: // **Vote: Cato**
    Meant to do this in my last post: // **Vote: Cato**
    The dice say **Vote: Cato**
    **FoS: Brin, Vote: Cato**
    Here's my vote: **Vote: Cato**
"""
UNVOTES = """
    **I retract my vote**
    **Retracting my vote on Dov**
    **Cancel vote**
    **Rescind vote**
    **I withdraw my vote for now.**
    **Removing my vote from Dov**
    **Taking my vote off Dov**
    **I take back my vote**
    **Vote withdrawn**
    **Unvoting**
    Forgot to **Unvote: Eli**.
    **Unvoting Dov** until I reread.
    **Vote: Abstain**
    **I abstain**
    Too fast for me, **unvote**.
    I believe the claim but **unvote** anyway
    **Unvote** no time for more
    **Unvote.** Who is next?
    Let me **unvote** before someone hammers.
    **unvote whoever it was**
    **Unvote** (was on Dov)
    **Unvote:** // Brin // why did you claim?
    **Unvote** // **I forgot to actually unvote in my last post**
    I think an **unvote** is in order.
"""
NOT_VOTES = """
    Brin, **Vote: Cato**.
    i almost hit **vote: Cato**
    should have gone **vote: Cato**
    kinda wanna **vote Cato**
    be smart, **vote Cato**
    There is little chance I **vote Cato** today.
    I doubt I **vote Cato**.
    Is he lying? If so, **Vote: Cato**.
    If he is lying. Then **vote Cato**
    Suppose Dov flips town. Then **Vote: Cato**.
    You claim, I **unvote**. Deal?
    He lurks, I **vote Cato**. Easy.
    Assuming no counterclaim, **Vote: Cato**.
    On page 2, **Vote: Cato**. On page 3, a townread.
    From Brin, **Vote: Cato**.
    Brin's only post today: // **Vote: Cato**
    Here is what Brin did. // **Vote: Cato**
    My next step is probably **Vote: Cato**
    Oh sure, **Vote: Cato**, great thinking.
    **Vote Cato**, lose, blame the cop.
    **Vote Brin** - weak. **Vote Cato** - weaker.
    **Vote: Brin** **Vote: Eli** **Vote: Cato** in one page!
    Brin and Cato, **unvote** right now
    **Vote Cato for worst pun**
    Here I'd usually write out **Vote: Cato**
    (Brin) **Vote: Cato**
    **Vote: Cato** (Brin's choice, not mine)
    **Vote: Cato**... is too easy.
    **Vote: Cato** // Actually no, ignore that.
    On page two I went **Vote: Cato** for fun.
    Call it a symbolic **vote: Cato**
    Then came **Vote: Cato**.
    Her whole case is just **Vote: Cato**.
    Brin's reaction: **Vote: Cato**
    Hypothetical: **Vote: Cato**. What then?
    At deadline, **Vote: Cato**
    Everybody: **Vote: Cato**
    Before I **Vote: Cato**, any last words?
    Do that again and I'll **Vote: Cato**
    I'm scared to **Vote: Cato**
    Brin showed up, did nothing, and then **Vote: Cato**.
    I'll **unvote** the second he claims
    **unvote** him guys
    '**Vote: Cato**' is not a case
    \\> **vote Cato** // bad vote
    **Vote: Cato** (not really, only testing)
    **Vote: Cato** - Brin, post 31
    **Vote: Cato** <- this is the post I mean
    **Vote: Cato**. That's all Brin posted today.
    **Vote: Cato**, effective tomorrow
    **Vote: Cato** // Just kidding!
    **Vote: Cato** // ^ what I would do with two votes
    Brin voted like so: // **Vote: Cato**
    Originally Posted by Brin // **Vote: Cato**
    If he lurks again, // **Vote: Cato**
    **Second vote: Cato**
    **Vote: Brin** // **Second Vote: Cato**
    **Vote: Brin** // **Vote 2: Cato**
    **Vote Cato for mayor**
    **Vote: Cato for Sheriff**
    **Mayor vote: Cato**
    **Vote Cato** if he does not claim.
    **Vote: Cato** if he does not claim.
    **Vote: Cato, unless he claims**
    **Vote: Cato tomorrow**
    If he flips town, **vote Cato**.
    If he flips town, **Vote: Cato**
    If he flips town: // **Vote: Cato**
    Once he answers I'll **vote Cato**.
    One more lie and I **vote Cato**.
    Claim now or I'll **vote Cato**.
    Should I **vote Cato**?
    Should I **Vote: Cato**?
    **Vote: Cato?**
    Brin, **vote Cato**.
    Come on people, **vote Cato**!
    Do the right thing and **vote Cato**.
    Let's all **vote Cato**.
    **Vote Cato** with me.
    **Vote Cato** and you will regret it.
    **Vote Cato**, they said.
    **Vote Cato** is all he ever says.
    **Vote: Cato** is not a case.
    **Vote: Cato** (post 12) came from nowhere.
    All Brin posted was **Vote: Cato**
    Brin opened with **Vote: Cato**.
    Brin's **Vote: Cato** looks bad.
    Brin said: // **Vote: Cato**
    Brin: **Vote: Cato**
    Post 14: **Vote: Cato**
    "**Vote: Cato**" - Brin, an hour ago
    Day 1: **Vote: Brin** // Day 2: **Vote: Cato**
    **Vote: Brin** // **Vote: Eli** // **Vote: Cato** // Three wagons in an hour.
    To vote, type **Vote: Cato**
    I saw Brin **vote Cato**.
    I almost typed **vote Cato** there.
    Yesterday I was **voting Cato**.
    **Voting Cato** would be a mistake.
    He would lurk, pop in, **vote Cato**, vanish.
    **Vote: Cato** just kidding
    **Vote order: Cato, then Brin**
    **I'm tempted to vote Cato**
    **I would unvote** if he claimed.
    Brin, **unvote**!
    **Unvote Cato** right now, Brin.
    His **unvote** was odd.
    Why did you **unvote**?
    **Unvote?** Never.
    I'll **unvote** if he claims.
    **I will not retract my vote**
    **Brin should remove his vote**
    **No lynch** would be a waste.
    Should we **no lynch**?
    After Dov flips, **vote Cato**.
    Go ahead, **vote Cato**. See what happens.
    Sure, **vote Cato**, what could go wrong?
    **Vote Cato and I riot.**
    No way am I going to **unvote**.
    Brin's votes so far: **Vote: Eli**, **Unvote**, **Vote: Cato**.
    **Vote Cato** first thing tomorrow
    **Vote Cato** gets us nowhere
    **Vote Cato** posts are lazy
    **Vote Cato** Brin, you know you want to
    **Vote Cato**: pros and cons
    **Vote: Cato's dog**
    I want to **Vote: Cato** but he is at L-1
    **Vote: Cato** is mafia logic
    Have to **Vote: Cato**, right?
    Brin is going to **Vote: Cato**
    The cop has to **Vote: Cato**
    I doubt I'm going to **Vote: Cato**
    In two hours I'm going to **vote Cato**
    Keep lurking and I'm switching to **Vote: Cato**
    I hate the lazy **vote Cato**.
    That was a weirdly fast **unvote**
    Brin's history: // **Vote: Eli** // **Unvote** // **Vote: Cato**
"""
ATTEMPTS = """
    **Lynch #2**
    **Vote 3**
    **Vote: seat 4**
    **Vote the one who replaced in**
    **Switching to Cato**
    **Hammer Cato**
    **Execute Cato**
    **Cato gets my vote**
    **My vote is on Cato**
    **I'd like to vote Cato**
    **I want to vote for Cato**
    **Cato has my vote.**
    **Voted: Cato**
    **Hopping off Dov**
    **Retract**
    You leave me no choice but to **vote Cato**.
    **Vote Xerxes**
    **Lynch Xerxes**
"""
TALK = """
    **Why would anyone vote Cato?**
    You should **vote Cato**.
    I will never **vote Cato**.
    **That vote on Cato** was bad.
    **Intent to vote Cato**
    **My vote stays.**
    **Mod: Brin is voting Cato**
    **Vote history**
    **Would vote:**
    **Might vote: Cato**
    **Best lynch: Cato**
    They want us to **vote Cato**.
    You expect me to **vote Cato**?
    Brin came in with "**Vote: Cato**" and left.
    **No Lynch Nell** is town.
    **You missed my vote, please recheck!**
    Brin began by **voting Cato**.
    **Vote: playername**
    **Cato**
"""
