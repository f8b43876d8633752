// The count after a hand: the centre's cards, the Nerts cards, and then the markers.
export const [UP_MS, DOWN_MS, MOVE_MS] = [750, 650, 1000];
export const COUNT_MS = UP_MS + DOWN_MS + MOVE_MS;
