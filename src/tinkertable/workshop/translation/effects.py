"""The steps that change the position, and the triggers that they set off."""

import re

from tinkertable.common.errors import quoted
from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.problems import Problems, Wrong
from tinkertable.workshop.language.trees import Line, Node, spellings
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.machine import events
from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.flow import Flow
from tinkertable.workshop.translation.meanings import IT, Scope
from tinkertable.workshop.translation.names import HOLDERS, names_nobody
from tinkertable.workshop.translation.notes import Question, Saying, Unsaid
from tinkertable.workshop.translation.rulebook import Counter
from tinkertable.workshop.translation.terms import AND, OR, VARIABLE, Sort, Term
from tinkertable.workshop.translation.world import World

TRIGGERS = ("lands", "attacked", "kills", "dies", "played")
_MOST_SAID = 2


class Effects(Flow):
    def __init__(self, world: World, problems: Problems, is_traced: bool) -> None:
        super().__init__(world, problems, is_traced)
        self.triggers = {kind: Label() for kind in TRIGGERS if self.book.script.named(kind)}
        self.reasons: list[str] = []
        #: The statuses that some rule gives for a number of turns.
        self.timed: dict[Counter, None] = {}

    def _things(self, line: Line, scope: Scope, hole: int = 0) -> Term:
        """Those that a step is done to."""
        things = self.meanings.of_sort(line.node.parts[hole], scope, Sort.THING)
        if self.is_traced:
            self.note_unsaid(Unsaid("something there", line.number), self.terms.exists(things))
            self.note_unsaid(Unsaid("nothing there", line.number), self.terms.negated(self.terms.exists(things)))
        return things

    def _about(self, kind: int, thing: Term, **fields: Term | int) -> None:
        world = self.world
        self.event(
            kind, world.owner_of(thing), **{"subject": world.kind_of(thing), "place": world.cell_of(thing)} | fields
        )

    def _is_there(self, thing: Term) -> Term:
        return self.terms.negated(
            self.terms.member(thing, self.world.fixed(self.world.layout.removed, Sort.THING, True))
        )

    def _set_off(self, kind: str, *given: Term) -> None:
        if kind in self.triggers:
            for address, term in zip((op.IT, op.OTHER, op.AMOUNT), given, strict=False):
                self.asm.emit(op.COPY, address, term)
            self.asm.emit(op.CALL, self.triggers[kind], self.pause(back := Label(), back, Question("")))
            self.asm.mark(back)

    # Pieces

    def create_on(self, kind: Term, owner: Term, cell: Term) -> Term:
        self.asm.emit(op.CREATE, thing := self.asm.variable(Sort.THING), kind, owner)
        self.asm.emit(op.MOVE, thing, cell)
        return thing

    def create_in(self, kind: Term, pile: Term, event: int) -> None:
        owner = self.world.looked_up([one.owner for one in self.book.piles], pile, Sort.PLAYER)
        self.asm.emit(op.CREATE, thing := self.asm.variable(Sort.THING), kind, owner)
        self.asm.emit(op.PUT, self.terms.as_set(thing), pile, self.asm.number(event))

    def _place(self, line: Line, scope: Scope) -> None:
        meanings, world, (kind, cells, owner) = self.meanings, self.world, line.node.parts
        wanted = self.keep(meanings.one(kind, scope, Sort.KIND))
        player = self._owner(owner, scope) if owner else self.keep(scope.you)
        with (
            self.each_of(meanings.of_sort(cells, scope, Sort.CELL)) as cell,
            self.asm.only_if(self.terms.exists(wanted)),
        ):
            self._make_way(cell, self.terms.constant(NONE, Sort.THING), player)
            thing = self.create_on(wanted, player, cell)
            costs = [
                kind.values.get("cost", 0) if self.book.columns.get("cost") == "number" else 0
                for kind in self.book.kinds
            ]
            self._about(events.PLACED, thing, amount=world.looked_up(costs, wanted))
            # A kind that is chosen is counted as it is chosen.
            if wanted.is_constant and len(self.book.kinds) > 1:
                self.event(events.USED, scope.you, subject=wanted)
            self._set_off("lands", thing)

    def _owner(self, who: Node, scope: Scope) -> Term:
        nobody = self.terms.constant(NONE, Sort.PLAYER)
        return nobody if names_nobody(who) else self.keep(self.meanings.one(who, scope, Sort.PLAYER))

    def _make_way(self, cell: Term, comer: Term, player: Term) -> None:
        """Where pieces cannot share a cell, one that arrives takes whatever stands there."""
        world, terms = self.world, self.terms
        if self.book.shares_cells:
            return
        with self.keeping():
            there = self.variable_for(world.on(cell))
            with self.asm.only_if(terms.logic(AND, terms.exists(there), terms.negated(terms.equal(there, comer)))):
                self.note_unsaid(Unsaid("own piece", self.line), terms.equal(world.owner_of(there), player))
                self._kill(there, comer)
                if self.triggers:
                    # A trigger may have put something else there.
                    self.asm.emit(op.REMOVE, terms.choice(terms.equal(world.on(cell), comer), there, world.on(cell)))

    def _move(self, line: Line, scope: Scope) -> None:
        things = self.keep(self._things(line, scope))
        cell = self.keep(self.meanings.one(line.node.parts[1], scope, Sort.CELL))
        with self.each_of(things) as thing:
            self.note_unsaid(Unsaid("nowhere", line.number), self.terms.negated(self.terms.exists(cell)))
            with self.asm.only_if(self.terms.logic(AND, self.terms.exists(cell), self._is_there(thing))):
                self._make_way(cell, thing, self.world.owner_of(thing))
                self._arrive(thing, cell, scope)
                self._set_off("lands", thing)

    def _arrive(self, thing: Term, cell: Term, scope: Scope) -> None:
        world, terms = self.world, self.terms
        with self.keeping(), self.asm.only_if(self._is_there(thing) if self.triggers else terms.truth(True)):
            origin = self.variable_for(world.cell_of(thing))
            self.asm.emit(op.MOVE, thing, cell)
            if any(pile.owner == NONE for pile in self.book.piles):
                with self.asm.only_if(
                    terms.negated(terms.logic(OR, terms.exists(origin), terms.exists(world.owner_of(thing))))
                ):
                    self.asm.emit(op.SET_OWNER, thing, scope.you)
            self._about(events.MOVED, thing, origin=origin)

    def _push(self, line: Line, scope: Scope) -> None:
        world, terms, meanings, (_, source, far) = self.world, self.terms, self.meanings, line.node.parts
        away, steps = self.keep(meanings.one(source, scope, Sort.CELL)), self.keep(meanings.number(far, scope))
        with self.each_of(self._things(line, scope)) as thing:
            cell, behind, stopped = self.variable_for(world.cell_of(thing)), self.variable_for(away), Label()
            with self.keeping(), self.repeating(steps):
                onward = self.variable_for(terms.make(op.BEYOND, Sort.CELL, False, cell, behind))
                self.asm.jump(stopped, terms.exists(onward), False)
                if not self.book.shares_cells:
                    self.asm.jump(stopped, terms.member(onward, world.occupied))
                self.asm.assign(behind, cell)
                self.asm.assign(cell, onward)
            self.asm.mark(stopped)
            with self.asm.only_if(terms.negated(terms.equal(cell, world.cell_of(thing)))):
                self._arrive(thing, cell, scope)
                self._set_off("lands", thing)

    def _swap(self, line: Line, scope: Scope) -> None:
        world, terms = self.world, self.terms
        one, other = (self.keep(self.meanings.value(part, scope)) for part in line.node.parts)
        if one.sort is other.sort is Sort.PILE:
            self.asm.emit(op.SWAP_PILES, one, other)
            self.event(events.SWAPPED, scope.you, place=one, origin=other)
            return
        one, other = (self.keep(terms.first(self.meanings.as_sort(term, Sort.THING))) for term in (one, other))
        here, there = self.keep(world.cell_of(one)), self.keep(world.cell_of(other))
        are_on_the_board = terms.logic(AND, terms.exists(here), terms.exists(there))
        self.note_unsaid(Unsaid("off the board", line.number), terms.negated(are_on_the_board))
        with self.asm.only_if(are_on_the_board):
            self._arrive(one, there, scope)
            self._arrive(other, here, scope)
            self._set_off("lands", one)
            self._set_off("lands", other)

    def _health(self) -> Counter:
        if (health := self.book.counters.get("health")) is None or health.holder != "thing":
            raise Wrong("This needs a column of numbers called “health” in the table of pieces or cards.")
        return health

    def _hits(self, line: Line, scope: Scope) -> None:
        world, terms, health, (attacker, _, amount) = self.world, self.terms, self._health(), line.node.parts
        source = self.meanings.value(attacker, scope)
        by = (
            terms.constant(NONE, Sort.THING)
            if source.sort is Sort.PLAYER
            else self.keep(terms.first(self.meanings.as_sort(source, Sort.THING)))
        )
        seat = self.keep(terms.first(source)) if source.sort is Sort.PLAYER else world.owner_of(by)
        targets, strength = self.keep(self._things(line, scope, 1)), self.keep(self.meanings.number(amount, scope))
        with self.each_of(targets) as victim, self.asm.only_if(self._is_there(victim)):
            damage = self.variable_for(strength)
            self._set_off("attacked", victim, by, damage)
            if "attacked" in self.triggers:
                self.asm.emit(op.COPY, damage, op.AMOUNT)
            self.asm.assign(damage, terms.larger(damage, terms.constant(0)))
            with self.asm.only_if(self._is_there(victim)):
                where = {"place": world.cell_of(victim), "origin": world.cell_of(by), "detail": world.kind_of(victim)}
                self.event(events.HIT, seat, subject=world.kind_of(by), amount=damage, **where)
                left = terms.arithmetic(op.SUBTRACT, world.value_of(health, victim), damage)
                self.asm.emit(op.STORE, left, world.places[health.number], victim)
                left, end = self.meanings.property_of(Node("name", text="health"), victim, scope), Label()
                with self.asm.only_if(terms.less(terms.constant(0), left)):
                    self._about(events.HURT, victim, amount=left)
                    self.asm.emit(op.JUMP, end)
                self._kill(victim, by)
                self.asm.mark(end)

    def _heals(self, line: Line, scope: Scope) -> None:
        world, terms, health = self.world, self.terms, self._health()
        things, amount = (
            self.keep(self._things(line, scope)),
            self.keep(self.meanings.number(line.node.parts[1], scope)),
        )
        with self.each_of(things) as thing:
            now, full = (
                world.value_of(health, thing),
                [kind.values.get("health", health.start or 0) for kind in self.book.kinds],
            )
            most = terms.larger(world.looked_up(full, world.kind_of(thing)), now)
            self.change(health, thing, terms.smaller(terms.arithmetic(op.ADD, now, amount), most))

    def _remove(self, line: Line, scope: Scope) -> None:
        with self.each_of(self._things(line, scope)) as thing, self.asm.only_if(self._is_there(thing)):
            self._kill(thing, self.terms.constant(NONE, Sort.THING))

    def _kill(self, victim: Term, killer: Term) -> None:
        """It is removed, unless a trigger has moved it."""
        world, terms = self.world, self.terms
        with self.keeping():
            pile_of = world.load(world.layout.pile, victim, Sort.PILE)
            cell, pile = (
                self.variable_for(term) if self.triggers else term for term in (world.cell_of(victim), pile_of)
            )
            self._about(events.DIED, victim)
            with self.asm.only_if(terms.exists(killer)):
                self._about(events.KILLED, killer)
            self.asm.emit(op.COPY, op.QUIET_TURNS, self.asm.number(0))
            self._set_off("dies", victim, killer)
            has_stayed = terms.logic(AND, terms.equal(cell, world.cell_of(victim)), terms.equal(pile, pile_of))
            with self.asm.only_if(has_stayed if "dies" in self.triggers else terms.truth(True)):
                self.asm.emit(op.REMOVE, victim)
            if "kills" in self.triggers:
                with self.asm.only_if(terms.exists(killer)):
                    self._set_off("kills", killer, victim, cell)

    def _give(self, line: Line, scope: Scope) -> None:
        _, who = line.node.parts
        player = self._owner(who, scope)
        with self.each_of(self.terms.combined(op.BOTH, self._things(line, scope), self.world.pieces)) as thing:
            self._about(events.GIVEN, thing, detail=player)
            self.asm.emit(op.SET_OWNER, thing, player)

    def _becomes(self, line: Line, scope: Scope) -> None:
        terms, (who, what, turns) = self.terms, line.node.parts
        if status := self._status(what):
            value = terms.constant(op.LASTING)
            if turns:
                self.timed[status] = None
                many = terms.smaller(
                    self.meanings.number(turns, scope), terms.constant(op.LARGEST // (2 * op.TURNS_OF_STATUS))
                )
                timer = terms.arithmetic(op.MULTIPLY, many, terms.constant(op.TURNS_OF_STATUS))
                is_given = terms.less(terms.constant(0), many)
                value = terms.choice(is_given, terms.arithmetic(op.ADD, timer, self.world.turn), terms.constant(0))
            self._give_status(who, status, self.keep(value), scope)
            return
        if turns:
            raise Wrong(f"Only a status can last for some turns. Declare it with “pieces can be {what}”.")
        kind = self.keep(self.meanings.one(what, scope, Sort.KIND))
        with self.each_of(self._things(line, scope)) as thing, self.asm.only_if(terms.exists(kind)):
            self._about(events.TRANSFORMED, thing, detail=kind)
            self.asm.emit(op.SET_KIND, thing, kind)

    def _no_longer(self, line: Line, scope: Scope) -> None:
        status = self.book.counters[self.meanings.declared(line.node.parts[1], "status")]
        self._give_status(line.node.parts[0], status, self.terms.constant(0), scope)

    def _status(self, node: Node) -> Counter | None:
        found = self.book.counters.get(node.key) if node.kind == "name" else None
        return found if found and found.is_a_status else None

    def _give_status(self, who: Node, status: Counter, value: Term, scope: Scope) -> None:
        with self.each_of(self.meanings.of_sort(who, scope, HOLDERS[status.holder])) as holder:
            self.change(status, holder, value)

    # Counters

    def change(self, counter: Counter, holder: Term, value: Term) -> None:
        world, terms = self.world, self.terms
        with self.keeping():
            new, old, index = (
                self.keep(value),
                self.keep(world.value_of(counter, holder)),
                world.index_for(counter, holder),
            )
            if counter.is_a_status and counter.holder == "thing":
                self.asm.emit(op.SET_STATUS, holder, self.book.counters_of("thing", statuses=True).index(counter), new)
            else:
                self.asm.emit(op.STORE, new, world.places[counter.number], index)
            fields: dict[str, Term | int] = {
                "origin": counter.number,
                "amount": new,
                "detail": new if counter.is_secret else old,
            }
            if counter.is_secret:
                self.hide(counter, holder, new, new, world.everyone)
            with self.asm.only_if(terms.negated(terms.equal(new, old)) if not counter.is_secret else terms.truth(True)):
                if counter.holder == "thing":
                    self._about(events.COUNTED, holder, seen_by=self._seers_of(holder), **fields)
                else:
                    seat = holder if counter.holder in ("player", "team") else world.turn
                    self.event(events.COUNTED, seat, place=index, **fields)

    def _seers_of(self, thing: Term) -> Term:
        world, masks = self.world, {"everyone": self.world.everyone.value, "nobody": 0}
        seers = [masks.get(pile.seen_by, 1 << max(pile.owner, 0)) for pile in self.book.piles]
        return world.looked_up(seers, world.load(world.layout.pile, thing, Sort.PILE), spare=world.everyone.value)

    def hide(self, counter: Counter, player: Term, low: Term, high: Term, known_to: Term) -> None:
        for place, term in enumerate((low, high, known_to), start=1):
            self.asm.emit(op.STORE, term, self.world.places[counter.number] + place * (self.book.players + 1), player)

    def keep_secret(self, counter: Counter, player: Term, value: Term, low: Term, high: Term) -> None:
        own = self.viewers(player)
        self.asm.emit(op.STORE, value, self.world.places[counter.number], player)
        self.hide(counter, player, low, high, own)
        self.event(events.HIDDEN, player, origin=counter.number, amount=value, seen_by=own)

    def viewers(self, players: Term) -> Term:
        world, terms = self.world, self.terms

        def with_one(bits: Term, player: Term) -> Term:
            return terms.arithmetic(op.ADD, bits, world.looked_up([1 << seat for seat in world.seats], player))

        return world.fold(players, terms.constant(0), with_one)

    def target(self, node: Node, scope: Scope) -> tuple[Counter, Term] | Term:
        """A counter and whose it is, or else a variable."""
        meanings, name, holder = self.meanings, node, None
        if node.kind in ("own", "of"):
            name, holder = node.parts[node.kind == "own"], meanings.group(node.parts[node.kind == "of"], scope)
        elif node.kind in ("your", "its"):
            name, holder = node.parts[0], scope.you if node.kind == "your" else meanings.group(IT, scope)
        elif node.kind == "name" and node.key in scope.names:
            return meanings.named(node, scope)
        counter = next((self.book.counters[key] for key in spellings(name.key) if key in self.book.counters), None)
        if counter is None or counter.is_a_status:
            if name.key in ("current player", "next player"):
                raise Wrong("To change who plays next, write “give the next turn to …”.")
            if name.key in self.book.settings:
                raise Wrong(
                    f"{quoted(name)} is a house rule, and stays as it is. For a counter, write “the game has 0 {name}”."
                )
            raise Wrong(f"{quoted(name)} is no counter. Declare one with a line such as “each player has 0 {name}”.")
        if counter.holder == "game":
            return counter, self.terms.constant(0)
        sort = HOLDERS[counter.holder]
        given = holder is not None
        holder = holder or (scope.it if scope.it and scope.it.sort is sort else scope.you)
        if not given and holder.sort is not sort:
            raise Wrong(f"Say whose {quoted(name)} it is, as in “the piece's {name}”.")
        return counter, meanings.as_sort(holder, sort)

    def adjust(self, node: Node, scope: Scope, form: int | None, value: Term) -> None:
        """Adds or subtracts, or with no `form` sets."""
        terms, target = self.terms, self.target(node, scope)
        if isinstance(target, Term):
            if target.form != VARIABLE or target.uses <= {op.TURN}:
                raise Wrong(f"{quoted(node)} cannot be changed.")
            value = self.meanings.as_sort(
                value, Sort.NUMBER if form is not None and target.sort is not Sort.NUMBER else target.sort
            )
            value = terms.as_set(value) if target.many else terms.first(value)
            if form is not None and target.sort is not Sort.NUMBER:
                raise Wrong(f"{quoted(node)} is {target.sort.value}, and not a number.")
            self.asm.assign(target, value if form is None else terms.arithmetic(form, target, value))
            return
        counter, holders = target
        if counter.is_secret and form is not None:
            raise Wrong("A secret can be rolled, chosen or set, but not added to.")
        value = self.keep(self.meanings.as_sort(value, Sort.NUMBER))
        with self.each_of(holders) as holder:
            now = self.world.value_of(counter, holder)
            self.change(counter, holder, value if form is None else terms.arithmetic(form, now, value))

    def _add(self, line: Line, scope: Scope) -> None:
        form = op.ADD if line.node.kind == "add" else op.SUBTRACT
        self.adjust(line.node.parts[1], scope, form, self.meanings.number(line.node.parts[0], scope))

    _subtract = _add

    def can_pay(self, line: Line, scope: Scope, price: Term) -> Term:
        return self.terms.negated(self.terms.less(self.meanings.number(line.node.parts[1], scope), price))

    def _pay(self, line: Line, scope: Scope) -> None:
        assert scope.stop
        price = self.keep(self.meanings.number(line.node.parts[0], scope))
        self.asm.jump(scope.stop, self.can_pay(line, scope, price), False)
        self.adjust(line.node.parts[1], scope, op.SUBTRACT, price)

    # Cards

    def pile(self, node: Node, scope: Scope) -> Term:
        return self.meanings.of_sort(node, scope, Sort.PILE)

    def _put(self, line: Line, scope: Scope) -> None:
        things, is_played = self.keep(self._things(line, scope)), line.node.kind == "play"
        pile = self.pile(line.node.parts[1], scope)
        self.asm.emit(
            op.PUT, self.terms.as_set(things), pile, self.asm.number(events.PLAYED if is_played else events.PUT)
        )
        if is_played and "played" in self.triggers:
            with self.each_of(things) as card:
                self._set_off("played", card, scope.you)

    _play = _put

    def _create(self, line: Line, scope: Scope) -> None:
        kind, pile = (
            self.meanings.one(line.node.parts[0], scope, Sort.KIND),
            self.keep(self.pile(line.node.parts[1], scope)),
        )
        with self.asm.only_if(self.terms.exists(pile)):
            self.create_in(kind, pile, events.PUT)

    def _show(self, line: Line, scope: Scope) -> None:
        world, (shown, *who) = self.world, line.node.parts
        viewers = self.keep(self.viewers(self.meanings.of_sort(who[0], scope, Sort.PLAYER)) if who else world.everyone)
        name = shown.parts[shown.kind == "own"] if shown.kind in ("own", "of", "your", "its") else shown
        secret = next(
            (one for key in spellings(name.key) if (one := self.book.counters.get(key)) and one.is_secret), None
        )
        if secret is None:
            self.asm.emit(op.SHOW, self.terms.as_set(self._things(line, scope)), viewers)
            return
        if who:
            raise Wrong("A secret number can be revealed to everyone, but not shown to only some.")
        target = (secret, world.playing) if name is shown else self.target(shown, scope)
        assert not isinstance(target, Term)
        with self.each_of(target[1]) as player:
            value = world.value_of(secret, player)
            self.hide(secret, player, value, value, world.everyone)
            self.event(events.REVEALED, player, origin=secret.number, amount=value)

    _reveal = _show

    def _say(self, line: Line, scope: Scope) -> None:
        parts = re.split(r"\{(.*?)\}", line.node.parts[0].text)
        if len(parts) > 2 * _MOST_SAID + 1:
            raise Wrong(f"One saying can have at most {_MOST_SAID} values in it.")
        values = [self.meanings.value(self.book.script.reader.read(part, "value"), scope) for part in parts[1::2]]
        values = [
            self.terms.first(self.meanings.as_sort(one, Sort.KIND) if one.sort is Sort.THING else one) for one in values
        ]
        self.notes.sayings.append(Saying(tuple(parts[::2]), tuple(value.sort for value in values)))
        fields = dict(zip(("amount", "detail"), values, strict=False))
        self.event(events.SAID, scope.you, origin=len(self.notes.sayings) - 1, **fields)

    # Endings

    def finish(self, winners: Term, reason: str) -> None:
        """Whoever is on a winner's team wins too."""
        self.reasons.append(reason)
        teams = self.world.gathered(winners, self.world.team, Sort.PLAYER) if self.book.teams else winners
        self.asm.emit(op.FINISH, self.terms.as_set(teams), len(self.reasons) - 1)

    def put_out(self, players: Term, reason: str) -> None:
        world, terms = self.world, self.terms
        with self.each_of(terms.combined(op.BOTH, players, world.playing)) as player:
            self.asm.assign(world.playing, terms.combined(op.EXCEPT, world.playing, player))
            self.event(events.OUT, player)
        rivals = terms.combined(op.EXCEPT, world.playing, world.team(terms.first(world.playing)))
        is_over = terms.negated(terms.exists(rivals if self.book.teams != 1 else world.playing))
        with self.asm.only_if(is_over):
            self.finish(world.playing, reason)

    def end(self, kind: str, who: Node | None, reason: str, scope: Scope) -> None:
        if who is None:
            self.finish(self.terms.set_of((), Sort.PLAYER), reason)
        elif kind.startswith("loses"):
            self.put_out(self.meanings.of_sort(who, scope, Sort.PLAYER), reason)
        else:
            with self.asm.only_if(
                self.terms.exists(winners := self.keep(self.meanings.of_sort(who, scope, Sort.PLAYER)))
            ):
                self.finish(winners, reason)

    def _wins(self, line: Line, scope: Scope) -> None:
        *who, reason = line.node.parts
        usual = "the others are out" if line.node.kind == "loses" else f"line {line.number} of the rules"
        self.end(line.node.kind, who[0] if who else None, reason.text if reason else usual, scope)

    _loses = _drawn = _wins
