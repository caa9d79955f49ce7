"""Why an action between battles is refused, in the game's words. Asked only about an illegal one."""

from tinkertable.common.errors import counted, listed, quoted, suggestion
from tinkertable.games.common.notation import index_of
from tinkertable.games.common.refusals import BY_VARIANT
from tinkertable.games.families.duel.display.narration import SEAT_NAMES
from tinkertable.games.hexclub.club import Club
from tinkertable.games.hexclub.phases import MERCY, TURN


def why_not(state: Club, name: str) -> str:
    verb, _, rest = name.partition(" ")
    verb = verb.casefold()
    if state.phase == MERCY:
        return f"You have beaten {SEAT_NAMES[state.loser]}, and must first choose: spare or kill."
    if state.phase != TURN:
        return f"Chance comes next, as in {quoted(state.action_name(state.legal_actions()[0]))}."
    if verb == "challenge" and state.truce:
        return "There is a truce until everyone has had a turn."
    if verb == "challenge":
        rivals = [f"{seat} for {SEAT_NAMES[seat]}" for seat in state.standing() if seat != state.turn]
        return f"Challenge another member who is still in, by seat: {listed(rivals, 'or')}."
    if verb not in ("buy", "sell", "equip"):
        return f"{quoted(name)} cannot be played now. You may buy, sell or equip, and then challenge or rest."
    names = state.club_rules.names
    good = index_of(rest, names)
    if good is None:
        return f"The shop has no {quoted(rest)}. {suggestion(rest, names)}"
    member = state.members[state.turn]
    if verb != "buy" and not member.pack[good]:
        return f"You have no {names[good]}."
    check = {"buy": state.purchase_refusal, "sell": state.sale_refusal, "equip": state.equip_refusal}[verb]
    refusal = check(member, good) or BY_VARIANT
    return refusal.format(name=names[good], price=counted(state.market.prices[good], "coin"), coins=member.coins)
