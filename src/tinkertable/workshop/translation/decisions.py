"""The steps that wait: for a player's choice, a die or a card."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from tinkertable.common.errors import listed, quoted, suggestion
from tinkertable.engine.listener import NONE
from tinkertable.engine.state import CHANCE
from tinkertable.workshop.language.phrases import TAKES
from tinkertable.workshop.language.problems import MOST_FACES, Problems, Wrong
from tinkertable.workshop.language.trees import Line, Node, spellings, with_article
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.machine import events
from tinkertable.workshop.translation.actions import Actions, Offer
from tinkertable.workshop.translation.assembler import Label
from tinkertable.workshop.translation.meanings import Scope
from tinkertable.workshop.translation.notes import DONE, PASS, Action, Choice, Question, Unsaid
from tinkertable.workshop.translation.terms import ON_THE_BOARD, Sort, Term
from tinkertable.workshop.translation.world import World

_FACE, _CARD = Node("name", text="face"), Node("name", text="card")


class Decisions(Actions):
    def __init__(self, world: World, problems: Problems, is_traced: bool) -> None:
        super().__init__(world, problems, is_traced)
        self.meanings.roll = self._roll
        #: Writes the code that looks for an ending. It does nothing until the set-up is over.
        self.check_endings: Callable[[], None] = lambda: None
        self._taking: list[Line] = []
        #: How many actions are being carried out.
        self._within = 0

    def _wait(self, listing: Label, actor: Term, question: Question) -> None:
        self.asm.emit(op.WAIT, self.pause(listing, resume := Label(), question), actor)
        self.asm.mark(resume)
        self.asm.release()

    def _begin(self) -> Label:
        listing = self.asm.mark()
        self.asm.emit(op.BEGIN_LIST)
        return listing

    def _question(self, prompt: str, offers: Sequence[Offer], scope: Scope) -> Question:
        shown = tuple((name, term) for name, term in scope.names.items() if term in self.public and term in self.live)
        return Question(
            prompt, tuple(offer.action for offer in offers), shown, self._within > 0 or scope.turn_end is None
        )

    # Chance

    def _roll(self, faces: Term, scope: Scope, secret: bool = False) -> Term:
        terms, offer = self.terms, self.new_offer(Action("roll", self.line, "secret roll" if secret else "roll"))
        high = faces if faces.form == op.LOOK_UP else terms.smaller(faces, terms.constant(MOST_FACES))
        listing = self._begin()

        def each(choice: Choice, face: Term, index: Term) -> None:
            self.asm.emit(op.OFFER, terms.arithmetic(op.ADD, offer.first, face))

        self.list_numbers(offer.action, _FACE, terms.constant(1), high, each)
        self.number_codes(offer)
        # A die with no faces shows 0.
        self.asm.assign(face := self.asm.variable(Sort.NUMBER), terms.constant(0))
        with self._if_offered():
            self._wait(listing, terms.constant(CHANCE), Question("", (offer.action,)))
            self.asm.assign(face, self.chosen(offer, offer.action.choices["face"], scope.you))
            if not secret:
                self.event(events.ROLLED, scope.you, amount=face, origin=faces)
        self.live.append(face)
        return face

    @contextmanager
    def _if_offered(self, unsaid: Unsaid | None = None) -> Iterator[None]:
        self.asm.emit(op.IF_OFFERED, offered := Label())
        if unsaid:
            self.note_unsaid(unsaid)
        self.asm.emit(op.JUMP, end := Label())
        self.asm.mark(offered)
        yield
        self.asm.mark(end)

    def _set(self, line: Line, scope: Scope) -> None:
        name, value = line.node.parts
        target = self.target(name, scope)
        if isinstance(target, Term) or not target[0].is_secret or value.kind not in ("dice", "roll"):
            self.adjust(name, scope, None, self.meanings.value(value, scope))
            return
        many, _, faces = value.key.partition("d")
        if many not in ("", "1"):
            raise Wrong("A secret holds one die. Give each die a secret of its own.")
        high = self.keep(self.meanings.number(value.parts[0] if value.parts else Node("number", text=faces), scope))
        with self.each_of(target[1]) as player:
            self.keep_secret(target[0], player, self._roll(high, scope, secret=True), self.terms.constant(1), high)

    def _draw(self, line: Line, scope: Scope) -> None:
        terms, (many, *piles) = self.terms, line.node.parts
        source, target = (self.keep(self.pile(pile, scope)) for pile in piles)
        offer = self.new_offer(Action("draw", line.number, "draw"))
        choice = self.add_choice(offer.action, _CARD, Sort.KIND, len(self.book.kinds))
        self.number_codes(offer)
        with self.repeating(self.meanings.number(many, scope)) if many else nullcontext():
            listing = self._begin()
            self.asm.emit(op.OFFER_DRAWS, source, offer.first)
            with self._if_offered(Unsaid("empty pile", line.number)):
                self._wait(listing, terms.constant(CHANCE), Question("", (offer.action,)))
                card = terms.make(op.DRAWN, Sort.THING, False, source, self.chosen(offer, choice, scope.you))
                self.asm.emit(op.PUT, terms.as_set(card), target, self.asm.number(events.DREW))

    def _pick(self, line: Line, scope: Scope) -> None:
        terms, world, (name, among) = self.terms, self.world, line.node.parts
        group = terms.as_set(self.meanings.group(among, scope.inner(is_pure=True)))
        if group.sort is Sort.THING and (group.home != ON_THE_BOARD or self.book.shares_cells):
            raise Wrong(
                "Pick a cell, a player, a kind, or a piece that has a cell to itself. Cards are drawn, with “draw”."
            )
        indices, offer = (
            world.cell_of(group) if group.sort is Sort.THING else group,
            self.new_offer(Action("pick", line.number, "pick")),
        )
        size = {Sort.CELL: world.layout.cells, Sort.PLAYER: self.book.players}.get(indices.sort, len(self.book.kinds))
        choice = self.add_choice(offer.action, name, group.sort, size, home=group.home)
        self.number_codes(offer)
        self.asm.assign(picked := self.asm.variable(group.sort, home=group.home), terms.constant(NONE))
        listing = self._begin()
        self.asm.emit(op.OFFER_EACH, 0, offer.first, indices, terms.constant(1))
        with self._if_offered(Unsaid("no choice", line.number)):
            self._wait(listing, terms.constant(CHANCE), Question("", (offer.action,)))
            self.asm.assign(picked, self.chosen(offer, choice, scope.you))
        self.live.append(picked)
        self.public.add(picked)
        self.bind(name, picked, scope)

    # Players

    def _chooser(self, who: Node | None, scope: Scope) -> Term:
        return scope.you if who is None or who.key == "you" else self.keep(self.meanings.one(who, scope, Sort.PLAYER))

    def _list_all(self, offers: Sequence[Offer], scope: Scope, chooser: Term) -> Label:
        """One who is out is offered nothing."""
        listing = self._begin()
        with self.asm.only_if(self.terms.member(chooser, self.world.playing)):
            for offer in offers:
                self.asm.release()
                with self.in_rule(offer.line) if offer.line else nullcontext():
                    self.list_offer(offer, self._scope_of(offer, scope), chooser)
        for offer in offers:
            self.explain(offer, self._scope_of(offer, scope), chooser)
        return listing

    def _scope_of(self, offer: Offer, scope: Scope) -> Scope:
        """An action stands alone, and an option is part of its rule."""
        stands_alone = offer.line is not None and offer.line.node.kind == "action"
        return Scope(scope.you, turn_end=scope.turn_end) if stands_alone else scope.inner()

    def _offer_to_decline(self, code: int, chooser: Term, past: Label) -> None:
        """Where hands are hidden, one with nothing to choose is still asked, or the others could tell."""
        if not self.book.has_secrets:
            self.asm.emit(op.IF_OFFERED, some := Label())
            self.asm.emit(op.JUMP, past)
            self.asm.mark(some)
        self.asm.jump(past, self.terms.member(chooser, self.world.playing), False)
        self.asm.emit(op.OFFER, self.asm.number(code))

    def _choose(self, line: Line, scope: Scope) -> None:
        asm, terms, (who, name, _, _), is_optional = (
            self.asm,
            self.terms,
            line.node.parts,
            line.node.kind == "may_choose",
        )
        offer, past = self.new_offer(Action(name.text, line.number, is_named=False), None, [line]), Label()
        with self.keeping():
            chooser = self._chooser(who, scope)
            listing = self._list_all([offer], scope, chooser)
            if (choice := offer.action.choices.get(name.key)) is None:
                raise Wrong("")
            variable = asm.variable(choice.sort, home=choice.home)
            asm.assign(variable, terms.constant(0 if choice.sort is Sort.NUMBER else NONE))
            if is_optional:
                self._offer_to_decline(PASS, chooser, past)
            with self._if_offered(Unsaid("no choice", line.number)):
                prompt = f"Choose {with_article(name.text)}{', or pass' * is_optional}."
                self._wait(listing, chooser, self._question(prompt, [offer], scope))
                with asm.only_if(terms.equal(self.world.fixed(op.ACTION, Sort.NUMBER), terms.constant(PASS))):
                    self.event(events.PASSED, chooser)
                    asm.emit(op.JUMP, past)
                self.event(events.CHOSE, chooser, amount=self._public_code(offer))
                self._keep_if_secret(offer, line, scope, chooser, True)
                asm.assign(variable, self.chosen(offer, choice, chooser))
            asm.mark(past)
        if not choice.is_secret:
            self.live.append(variable)
            self.bind(name, variable, scope)
            if choice.sort is not Sort.THING or choice.home == ON_THE_BOARD:
                self.public.add(variable)

    _may_choose = _choose

    def _public_code(self, offer: Offer) -> Term:
        """The action's code, as if no card and no secret had been chosen."""
        terms, code = self.terms, self.world.fixed(op.ACTION, Sort.NUMBER)
        hidden = [one for one in offer.action.choices.values() if one.may_be_hidden and self.book.has_secrets]
        if offer.action.first + offer.action.size > op.LARGEST:
            return offer.first
        for choice in hidden:
            digit = terms.make(
                op.DECODE, Sort.NUMBER, False, offer.first, terms.constant(choice.stride), terms.constant(choice.radix)
            )
            code = terms.arithmetic(
                op.SUBTRACT, code, terms.arithmetic(op.MULTIPLY, terms.plus(digit, 1), terms.constant(choice.stride))
            )
        return code

    def _offers_for(self, lines: Sequence[Line]) -> list[Offer]:
        for line in lines:
            if not line.children:
                raise Wrong("Nothing is under this line. Add a step, indented below it.", line.number)
        return [self.new_offer(Action(line.node.parts[0].text, line.number), line, line.children) for line in lines]

    def _carry_out(self, offers: Sequence[Offer], scope: Scope, chooser: Term) -> None:
        asm, end = self.asm, Label()
        for offer in offers:
            assert offer.line
            inner, onward = self._scope_of(offer, scope).inner(stop=end), Label()
            if offer is not offers[-1]:
                asm.emit(op.IF_AT_LEAST, onward, op.ACTION, asm.number(offer.action.first + offer.action.size))
            with self.keeping(), self.in_rule(offer.line):
                self.report_use(offer.line, chooser, amount=self._public_code(offer))
                self.take_up(offer, inner, chooser)
                self._report_kind(offer, inner, chooser)
                # A choice that was wrong has been told, and its uses need not be.
                for one in (one for line in offer.heading for one in line.walk() if one.node.kind == "choose"):
                    if self.problems.found:
                        inner.names.setdefault(one.node.parts[1].key, None)
                self._within += 1
                self.block(offer.body, inner)
                self._within -= 1
            asm.emit(op.JUMP, end)
            asm.mark(onward)
        asm.mark(end)

    def _report_kind(self, offer: Offer, scope: Scope, chooser: Term) -> None:
        chosen = (scope.names[key] for key, one in offer.action.choices.items() if one.sort in (Sort.THING, Sort.KIND))
        if (first := next(chosen, None)) and len(self.book.kinds) > 1:
            seen_by = self.viewers(chooser) if self.book.has_secrets else self.world.everyone
            self.event(events.USED, chooser, subject=self.meanings.as_sort(first, Sort.KIND), seen_by=seen_by)

    def _choose_one(self, line: Line, scope: Scope) -> None:
        if stray := next((one for one in line.children if one.node.kind not in ("option", "unread")), None):
            raise Wrong("Only options go under “choose one”, each as “option NAME:”.", stray.number)
        chooser = self._chooser(line.node.parts[0], scope)
        if not (offers := self._offers_for([one for one in line.children if one.node.kind == "option"])):
            raise Wrong("Put the options under this line, each as “option NAME:”." * (not line.children))
        listing = self._list_all(offers, scope, chooser)
        with self._if_offered(Unsaid("no choice", line.number)):
            prompt = f"Choose {listed((offer.action.name for offer in offers), 'or')}."
            self._wait(listing, chooser, self._question(prompt, offers, scope))
            self._carry_out(offers, scope, chooser)

    def _actions_named(self, names: Node | None) -> list[Line]:
        """With none named, all that no other line names."""
        known = {line.node.parts[0].key: line for line in self.book.script.named("action")}
        if names is None:
            takes = (node for node in self.book.script.nodes if node.kind in TAKES)
            elsewhere = {
                key for node in takes if node.parts[-1] for name in node.parts[-1].parts for key in spellings(name.key)
            }
            found = [line for line in self.book.script.named("action") if line.node.parts[0].key not in elsewhere]
            if not found:
                raise Wrong("There is no action to take. Add one, starting with a line such as “action move:”.")
            return found
        keys = [next((key for key in spellings(name.key) if key in known), None) for name in names.parts]
        for key, name in zip(keys, names.parts, strict=True):
            if key is None:
                raise Wrong(f"There is no action called {quoted(name)}. {suggestion(name.text, known)}")
        return [line for line in self.book.script.named("action") if line.node.parts[0].key in keys]

    def _take(self, line: Line, scope: Scope) -> None:
        (*many, names), kind = line.node.parts, line.node.kind
        if scope.turn_end is None or line in self._taking:
            raise Wrong("Actions are taken in the set-up or the turn, and not within a trigger or themselves.")
        times = self.meanings.number(many[0], scope) if many and many[0] else None
        self._taking.append(line)
        try:
            with self.repeating(times) if times else nullcontext():
                again = self.asm.mark()
                self.take_one(self._actions_named(names), scope, over := Label(), kind == "take_up_to")
                self.check_endings()
                if kind == "keep_taking":
                    self.asm.emit(op.JUMP, again)
        finally:
            self._taking.pop()
        self.asm.mark(over)

    _take_up_to = _keep_taking = _take

    def take_one(self, lines: Sequence[Line], scope: Scope, over: Label, is_optional: bool = False) -> None:
        """It goes on to `over` if the player takes none."""
        asm, terms, you, offers = self.asm, self.terms, scope.you, self._offers_for(lines)
        listing = self._list_all(offers, scope, you)
        if is_optional:
            self._offer_to_decline(DONE, you, over)
        else:
            asm.emit(op.IF_OFFERED, some := Label())
            asm.jump(over, terms.member(you, self.world.playing), False)
            self._when_stuck(you, over)
            asm.mark(some)
        prompt = f"You may {listed((offer.action.name for offer in offers), 'or')}." if is_optional else ""
        self._wait(listing, you, self._question(prompt, offers, scope))
        with asm.only_if(terms.less(self.world.fixed(op.ACTION, Sort.NUMBER), terms.constant(DONE + 1))):
            self.event(events.PASSED, you, amount=int(is_optional))
            if not is_optional:
                passes = self.world.fixed(op.PASSES, Sort.NUMBER)
                asm.assign(passes, terms.plus(passes, 1))
                with asm.only_if(terms.negated(terms.less(passes, terms.count(self.world.playing)))):
                    self.check_endings()
                    self.finish(terms.set_of((), Sort.PLAYER), "every player passed")
            asm.emit(op.JUMP, over)
        asm.emit(op.COPY, op.PASSES, asm.number(0))
        self._carry_out(offers, scope, you)

    def _when_stuck(self, you: Term, over: Label) -> None:
        rule = next((line.node.kind for line in self.book.script.rules if line.node.kind.startswith("stuck_")), None)
        if rule == "stuck_loses":
            self.put_out(you, "no action left")
            self.asm.emit(op.JUMP, over)
        elif rule in ("stuck_wins", "stuck_draws"):
            self.finish(you if rule == "stuck_wins" else self.terms.set_of((), Sort.PLAYER), "no action left")
        else:
            if rule is None:
                self.note_unsaid(Unsaid("stuck", self.line))
            self.asm.emit(op.OFFER, self.asm.number(PASS))
