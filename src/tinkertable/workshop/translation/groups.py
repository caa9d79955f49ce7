"""Taking one sort of value for another, as speech does: a piece for its cell, or a kind for the pieces of that kind."""

from tinkertable.engine.listener import NONE
from tinkertable.workshop.language.problems import Wrong
from tinkertable.workshop.machine import codes as op
from tinkertable.workshop.translation.terms import AND, Sort, Term
from tinkertable.workshop.translation.world import World

GROUPS = (Sort.THING, Sort.CELL, Sort.PLAYER, Sort.KIND, Sort.PILE)


class Unfit(Wrong):
    """A value of the wrong sort. Whoever knows its words can say so better."""

    def __init__(self, found: Sort, wanted: Sort) -> None:
        super().__init__(f"This line has {found.value} where it needs {wanted.value}.")
        self.found, self.wanted = found, wanted


class Groups:
    def __init__(self, world: World) -> None:
        self.world, self.book, self.terms = world, world.book, world.terms

    def as_sort(self, term: Term, sort: Sort, anywhere: bool = False) -> Term:
        """A kind or a player stands for pieces on the board, unless `anywhere`."""
        world, terms, is_a_track = self.world, self.terms, self.world.layout.is_a_track
        match term.sort, sort:
            case found, wanted if found is wanted:
                return term
            case Sort.TRUTH, Sort.NUMBER:
                return terms.recast(term, sort)
            case Sort.CELL, Sort.NUMBER if is_a_track:
                return terms.plus(terms.first(term), 1)
            case Sort.NUMBER, Sort.CELL if is_a_track:
                is_there = terms.logic(
                    AND, terms.less(terms.constant(0), term), terms.less(term, terms.constant(world.layout.cells + 1))
                )
                if is_there.is_constant and not is_there.value:
                    raise Wrong(f"The track has no cell {term.value}.")
                return terms.choice(is_there, terms.recast(terms.plus(term, -1), sort), terms.constant(NONE, sort))
            case Sort.PILE, Sort.THING:
                return world.contents(term)
            case Sort.CELL, Sort.THING:
                return world.on(term)
            case Sort.KIND | Sort.PLAYER, Sort.THING:
                things = world.of_kind(term) if term.sort is Sort.KIND else world.owned(term)
                is_a_card = (
                    term.sort is Sort.KIND
                    and term.is_constant
                    and all(self.book.kinds[kind].is_a_card for kind in term.members)
                )
                return things if anywhere or is_a_card else terms.combined(op.BOTH, world.pieces, things)
            case Sort.THING | Sort.KIND | Sort.PLAYER, Sort.CELL:
                return world.cell_of(self.as_sort(term, Sort.THING, anywhere=True))
            case Sort.THING | Sort.PILE, Sort.KIND:
                return world.gathered(self.as_sort(term, Sort.THING), world.kind_of, sort)
        raise Unfit(term.sort, sort)

    def narrowed(self, form: int, head: Term, other: Term) -> Term:
        """BOTH or EXCEPT. The head says whether the result is of cells or of things."""
        head, other = (self._as_a_group(term) for term in (head, other))
        if head.sort is other.sort:
            return self.terms.combined(form, head, other)
        if head.sort is Sort.CELL:
            return self.terms.combined(form, head, self.as_sort(other, Sort.CELL))
        is_placed = form == op.BOTH and other.sort in (Sort.THING, Sort.CELL)
        things = self.as_sort(head, Sort.THING, anywhere=is_placed)
        return self.terms.combined(form, things, self.as_sort(other, Sort.THING, anywhere=True))

    def united(self, one: Term, other: Term) -> Term:
        one, other = (self._as_a_group(term) for term in (one, other))
        sorts = {one.sort, other.sort}
        sort = one.sort if len(sorts) == 1 else Sort.CELL if Sort.CELL in sorts else Sort.THING
        return self.terms.combined(op.EITHER, self.as_sort(one, sort), self.as_sort(other, sort))

    def alike(self, one: Term, other: Term) -> tuple[Term, Term]:
        """Of one sort, and both sets or both not."""
        if one.sort is not other.sort:
            sorts = {one.sort, other.sort}
            sort = next((sort for sort in (Sort.CELL, Sort.NUMBER) if sort in sorts), Sort.THING)
            one, other = self.as_sort(one, sort), self.as_sort(other, sort)
        return (self.terms.as_set(one), self.terms.as_set(other)) if one.many or other.many else (one, other)

    def is_among(self, one: Term, other: Term) -> Term:
        """Whether any of the one is any of the other."""
        world, terms = self.world, self.terms
        if one.sort in (Sort.NUMBER, Sort.TRUTH) and other.sort in (Sort.NUMBER, Sort.TRUTH):
            return terms.equal(one, other)
        if one.sort is other.sort is Sort.PILE:
            return terms.equal(one, other)
        one, other = self._as_a_group(one), self._as_a_group(other)
        if one.sort is Sort.THING and not one.many:
            facet = {Sort.KIND: world.kind_of, Sort.CELL: world.cell_of, Sort.PLAYER: world.owner_of}.get(other.sort)
            one = facet(one) if facet else one
        elif one.sort is Sort.CELL:
            other = self.as_sort(other, Sort.CELL)
        if one.many or one.sort is not other.sort:
            return terms.exists(self.narrowed(op.BOTH, one, other))
        if other.many or other.is_constant:
            return terms.member(one, terms.as_set(other))
        return terms.logic(AND, terms.equal(one, other), terms.exists(one))

    def _as_a_group(self, term: Term) -> Term:
        if term.sort is Sort.PILE:
            return self.world.contents(term)
        if term.sort is Sort.NUMBER and self.world.layout.is_a_track:
            return self.as_sort(term, Sort.CELL)
        if term.sort not in GROUPS:
            raise Unfit(term.sort, Sort.THING)
        return term
