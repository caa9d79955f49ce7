# tinkertable: compiled
"""The machine's instructions, and the places in its memory that every program shares.

An instruction has up to four operands, a to d. Each is an address in the memory unless it says otherwise, and a
result goes to a. A set takes a program's `words` addresses, with a bit for each member. A thing is a piece or a card.
NONE stands for no thing, cell, kind or player, and every array has a spare place before its first for it.
"""

from typing import Final

# Sets.
BOTH: Final = 0
EITHER: Final = 1
EXCEPT: Final = 2
COPY_SET: Final = 3
#: The set whose only member is b.
ONLY: Final = 4
INCLUDE: Final = 5
#: Set number c of the array of sets that starts at b, in the memory or in the program's tables.
LOAD_SET: Final = 6
LOOK_UP_SET: Final = 7

# Numbers.
COPY: Final = 8
#: Item c of the array that starts at b, in the memory or in the program's tables.
LOAD: Final = 9
LOOK_UP: Final = 10
#: Writes a to item c of the array that starts at b.
STORE: Final = 11
ADD: Final = 12
SUBTRACT: Final = 13
#: b, plus one more than c times the number d. It adds a choice to an action.
ENCODE: Final = 14
#: The choice whose stride and radix are the numbers c and d, in an action whose first code is b.
DECODE: Final = 15

# Jumps, all to the instruction a.
JUMP: Final = 16
IF_EQUAL: Final = 17
IF_UNEQUAL: Final = 18
IF_LESS: Final = 19
IF_AT_LEAST: Final = 20
IF_MEMBER: Final = 21
IF_NOT_MEMBER: Final = 22
IF_ANY: Final = 23
IF_NONE: Final = 24
#: Takes a member out of the set c into b, and jumps if there was one.
NEXT: Final = 25

# Listing a decision's actions.
OFFER: Final = 26
#: As ENCODE and OFFER, for each member of the set c.
OFFER_EACH: Final = 27
#: The cells that pattern c takes thing b to.
REACH: Final = 28
CELLS_OF: Final = 29
THINGS_ON: Final = 30
AROUND: Final = 31

# Rarer questions.
MULTIPLY: Final = 32
DIVIDE: Final = 33
COUNT: Final = 34
FIRST: Final = 35
#: By where and what they are, so that the answer does not depend on how things are numbered.
FIRST_THING: Final = 36
#: The cells that are c steps from the set b, in the directions of the pattern's row d.
STEPS: Final = 37
SIGHT: Final = 38
#: The set b, and all that is at most c steps from it through the set d.
FLOOD: Final = 39
DISTANCE: Final = 40
#: The longest line in the set b that passes through the set c.
LONGEST_LINE: Final = 41
LARGEST_GROUP: Final = 42
#: The cell beyond b, as seen from c.
BEYOND: Final = 43
#: Takes thing b, and all that are just like it, out of the set a.
DROP_ALIKE: Final = 44
#: Those of the set b that player c can tell apart.
KNOWN_TO: Final = 45
#: The number that stands for thing b in player c's actions, and the way back.
SLOT_OF: Final = 46
IN_SLOT: Final = 47
#: A thing of kind c in pile b.
DRAWN: Final = 48

# Changes.
#: A new thing of kind b, for player c. It is nowhere yet.
CREATE: Final = 49
MOVE: Final = 50
#: Moves the set a into pile b, with an event of the kind c for each.
PUT: Final = 51
REMOVE: Final = 52
SET_KIND: Final = 53
SET_OWNER: Final = 54
#: Thing a gets the value c for the status with the number b.
SET_STATUS: Final = 55
#: Counts the status with the number a down, wherever player b gave it.
TICK: Final = 56
#: Shows the set a to the viewers whose bits are in b.
SHOW: Final = 57
SWAP_PILES: Final = 58
#: The numbers of removed things may be used again.
RECYCLE: Final = 59
#: Of the kind a. The addresses of its fields are in the program's tables, from b.
EVENT: Final = 60

# The flow of play.
BEGIN_LIST: Final = 61
#: Offers each kind in pile a, by how many there are, in an action whose first code is b.
OFFER_DRAWS: Final = 62
IF_OFFERED: Final = 63
#: Stops at the pause with the number a, until b has chosen.
WAIT: Final = 64
#: Goes to the instruction a, and later comes back to the pause with the number b.
CALL: Final = 65
RETURN: Final = 66
#: Forgets every call.
UNWIND: Final = 67
#: The set a wins, for the reason with the number b.
FINISH: Final = 68
#: Ends a question from outside, with the number a for its answer.
ANSWER: Final = 69

# Places in the memory.
ACTION: Final = 0
#: What a trigger is given, and gives back.
IT: Final = 1
OTHER: Final = 2
AMOUNT: Final = 3
#: From here to the program's `end_of_counters`, all is part of the position.
TURN: Final = 4
PASSES: Final = 5
AGAIN: Final = 6
QUIET_TURNS: Final = 7
TURN_NUMBER: Final = 8
ROUND_NUMBER: Final = 9
#: A bit for each seat that may know of a card in another's hidden pile.
LOOKED: Final = 10
FIRST_FREE: Final = 11

#: A status that is timed holds its turns times this, plus the player whose turns they are.
TURNS_OF_STATUS: Final = 16
LASTING: Final = 1

# How a pattern's step treats the piece that stops it.
MOVES_OR_ATTACKS: Final = 0
ONLY_MOVES: Final = 1
ONLY_ATTACKS: Final = 2

#: Numbers stay within this, either side of zero.
LARGEST: Final = 1_000_000_000
#: Between one decision of a player and the next.
MOST_STEPS: Final = 1_000_000
#: This bounds the time that it takes to replay a stranger's record.
MOST_STEPS_IN_A_GAME: Final = 100_000_000
MOST_CALLS: Final = 100
MOST_OFFERED: Final = 5_000
