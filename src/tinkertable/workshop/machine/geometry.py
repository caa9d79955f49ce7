# tinkertable: compiled
"""Questions about the board. Each leaves a set at the address `into`, or gives a number."""

from librt.vecs import vec
from mypy_extensions import i64

from tinkertable.engine.listener import NONE
from tinkertable.workshop.machine.codes import LARGEST, ONLY_ATTACKS, ONLY_MOVES
from tinkertable.workshop.machine.program import Layout
from tinkertable.workshop.machine.sets import bit, clear, count, following, has, include, is_empty, lowest


def cells_of(layout: Layout, memory: vec[i64], into: i64, things: i64) -> None:
    clear(memory, into, layout.words)
    for word in range(layout.words):
        bits, first = memory[things + word], layout.cell + 64 * word
        while bits != 0:
            place = lowest(bits)
            bits ^= bit(place)
            include(memory, into, memory[first + place])


def things_on(layout: Layout, memory: vec[i64], into: i64, cells: i64) -> None:
    clear(memory, into, layout.words)
    for word in range(layout.words):
        bits = memory[cells + word] & memory[layout.occupied + word]
        while bits != 0:
            place = lowest(bits)
            bits ^= bit(place)
            thing = memory[layout.top + 64 * word + place]
            while thing != NONE:
                include(memory, into, thing)
                thing = memory[layout.below + thing]


def around(layout: Layout, memory: vec[i64], tables: vec[i64], into: i64, cells: i64) -> None:
    words = layout.words
    clear(memory, into, words)
    for word in range(words):
        bits = memory[cells + word]
        while bits != 0:
            place = lowest(bits)
            bits ^= bit(place)
            near = layout.neighbours + (64 * word + place) * words
            for other in range(words):
                memory[into + other] |= tables[near + other]


def reach(layout: Layout, memory: vec[i64], tables: vec[i64], into: i64, thing: i64, pattern: i64) -> None:
    """Where pieces share cells, nothing stops a move."""
    clear(memory, into, layout.words)
    start, owner = memory[layout.cell + thing], memory[layout.owner + thing]
    if start == NONE or pattern == NONE:
        return
    row, team = tables[layout.patterns + pattern * (layout.players + 1) + owner], tables[layout.team + owner]
    top, is_shared = layout.top, layout.depth > 1
    for part in range(row + 1, row + 1 + 3 * tables[row], 3):
        step, left, mode = tables[part], tables[part + 1], tables[part + 2]
        cell = tables[step + start]
        while cell != NONE:
            other = memory[top + cell]
            if other != NONE and not is_shared:
                if mode != ONLY_MOVES and tables[layout.team + memory[layout.owner + other]] != team:
                    memory[into + (cell >> 6)] |= bit(cell)
                break
            if mode != ONLY_ATTACKS:
                memory[into + (cell >> 6)] |= bit(cell)
            left -= 1
            if left == 0:
                break
            cell = tables[step + cell]


def sight(layout: Layout, memory: vec[i64], tables: vec[i64], into: i64, cells: i64) -> None:
    """Along each straight line, up to and including the first piece."""
    clear(memory, into, layout.words)
    start, directions = following(memory, cells, layout.words, NONE), layout.directions
    while start != NONE:
        for direction in range(directions + 1, directions + 1 + 4 * tables[directions], 4):
            cell = start
            for _ in range(layout.cells):
                cell = tables[tables[direction] + cell]
                include(memory, into, cell)
                if cell == NONE or memory[layout.top + cell] != NONE:
                    break
        start = following(memory, cells, layout.words, start)


def steps(layout: Layout, memory: vec[i64], tables: vec[i64], into: i64, cells: i64, many: i64, row: i64) -> None:
    """Over anything. On a grid each goes straight on, and on a track it may take any branch."""
    words, source = layout.words, cells
    if many == 1:
        clear(memory, into, words)
        for part in range(row + 1, row + 1 + 3 * tables[row], 3):
            _step_once(memory, tables, into, cells, words, tables[part])
        return
    rounds, stride = (many, i64(1)) if layout.is_a_track else (i64(1), many)
    for word in range(words):
        memory[into + word] = memory[cells + word]
    for number in range(rounds if many > 0 else i64(0)):
        if number > 0:
            source = layout.scratch
            for word in range(words):
                memory[source + word] = memory[into + word]
        clear(memory, into, words)
        for word in range(words):
            bits = memory[source + word]
            while bits != 0:
                place = lowest(bits)
                bits ^= bit(place)
                for part in range(row + 1, row + 1 + 3 * tables[row], 3):
                    cell, left = 64 * word + place, stride
                    while left > 0 and cell != NONE:
                        cell, left = tables[tables[part] + cell], left - 1
                    include(memory, into, cell)


def _step_once(memory: vec[i64], tables: vec[i64], into: i64, cells: i64, words: i64, step: i64) -> None:
    for word in range(words):
        bits, first = memory[cells + word], step + 64 * word
        while bits != 0:
            place = lowest(bits)
            bits ^= bit(place)
            include(memory, into, tables[first + place])


def flood(layout: Layout, memory: vec[i64], tables: vec[i64], into: i64, most: i64, through: i64, goal: i64) -> i64:
    """Spreads the set `into` for at most so many steps, or until it meets a `goal`. Gives the steps to that."""
    words, edge, beyond = layout.words, layout.scratch, layout.scratch + layout.words
    for word in range(words):
        memory[edge + word] = memory[into + word]
    taken: i64 = 0
    while not is_empty(memory, edge, words):
        for word in range(words if goal != NONE else i64(0)):
            if memory[edge + word] & memory[goal + word] != 0:
                return taken
        if taken >= most:
            break
        around(layout, memory, tables, beyond, edge)
        for word in range(words):
            fresh = memory[beyond + word] & ~memory[into + word]
            memory[edge + word] = fresh if through == NONE else fresh & memory[through + word]
            memory[into + word] |= memory[edge + word]
        taken += 1
    return LARGEST


def distance(layout: Layout, memory: vec[i64], tables: vec[i64], cells: i64, goal: i64) -> i64:
    seen = layout.scratch + 2 * layout.words
    for word in range(layout.words):
        memory[seen + word] = memory[cells + word]
    return flood(layout, memory, tables, seen, LARGEST, NONE, goal)


def largest_group(layout: Layout, memory: vec[i64], tables: vec[i64], cells: i64) -> i64:
    words, seen = layout.words, layout.scratch + 2 * layout.words
    largest: i64 = 0
    left = memory[cells : cells + words]
    while (start := following(left, 0, words, NONE)) != NONE:
        clear(memory, seen, words)
        include(memory, seen, start)
        flood(layout, memory, tables, seen, LARGEST, cells, NONE)
        size = count(memory, seen, words)
        largest = size if size > largest else largest
        for word in range(words):
            left[word] &= ~memory[seen + word]
    return largest


def longest_line(layout: Layout, memory: vec[i64], tables: vec[i64], cells: i64, through: i64) -> i64:
    longest: i64 = 0
    start, directions = following(memory, through, layout.words, NONE), layout.directions
    while start != NONE:
        # The second half of the directions are the first half's opposites.
        axes = tables[directions] // 2 if has(memory, cells, start) else i64(0)
        for direction in range(directions + 1, directions + 1 + 4 * axes, 4):
            length: i64 = 1
            for way in range(i64(2)):
                step = tables[direction + way]
                cell = tables[step + start]
                while length < layout.cells and has(memory, cells, cell):
                    cell, length = tables[step + cell], length + 1
            longest = length if length > longest else longest
        start = following(memory, through, layout.words, start)
    return longest


def beyond(layout: Layout, tables: vec[i64], cell: i64, source: i64) -> i64:
    """The neighbour in the direction that leads most nearly straight away from the source."""
    if cell == NONE or source == NONE:
        return NONE
    across, up = (
        tables[layout.x + cell] - tables[layout.x + source],
        tables[layout.y + cell] - tables[layout.y + source],
    )
    found, best, directions = NONE, 0.0, layout.directions
    for direction in range(directions + 1, directions + 1 + 4 * tables[directions], 4):
        x, y = tables[direction + 2], tables[direction + 3]
        along = across * x + up * y
        if along > 0 and (fit := float(along * along) / float(x * x + y * y)) > best:
            found, best = tables[tables[direction] + cell], fit
    return found
