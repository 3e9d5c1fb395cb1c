from examine import Facts

Category = int
(HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT, FLUSH, FULL_HOUSE, FOUR_OF_A_KIND,
 STRAIGHT_FLUSH) = range(9)

# With a line for each return, the ladder would not fit a slide.
# flake8: noqa: E701


# listing: begin
def category_of(hand: Facts) -> Category:
    pairs = hand.groups[2]
    threes = hand.groups[3]
    # @straight-flush
    if hand.straight_flush:
        return STRAIGHT_FLUSH
    # @four-of-a-kind
    if hand.groups[4]: return FOUR_OF_A_KIND
    # @full-house
    if threes and threes + pairs > 1:
        return FULL_HOUSE
    # @flush
    if hand.flush: return FLUSH
    # @straight
    if hand.straight: return STRAIGHT
    # @three-of-a-kind
    if threes: return THREE_OF_A_KIND
    # @two-pair
    if pairs > 1: return TWO_PAIR
    # @pair
    if pairs: return PAIR
    # @high-card
    return HIGH_CARD
# listing: end
