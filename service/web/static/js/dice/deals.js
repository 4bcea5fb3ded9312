// In a game with secrets, joint dice protect only what is dealt as play starts.

/** @type {(game: string, asWritten: unknown) => boolean} Nothing is dealt then if players bring their own decks. */
export const bringsDecks = (game, asWritten) =>
  ["jokemon", "pokemon_tcg"].includes(game) || (game === "janken_kadodo" && Boolean(asWritten));
