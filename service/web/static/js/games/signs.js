// Rock, paper and scissors, as hands.

export const HAND_SHAPES = { rock: "✊", paper: "✋", scissors: "✌️" };
