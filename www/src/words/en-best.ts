// What Best cast says, in English. It loads with that tool.

export const words = {
  overlay: "Show each cast's points",
  hint: "Hint",
  nothingScores: "No cast scores now. Plan a few casts ahead.",
  count: "Casts to plan",
  plan: "Plan",
  searching: "Searching",
  startsAt: (turn: number) => (turn ? `After cast ${turn}` : "From the start"),
  found: (score: number, isProved: boolean) =>
    `+${score}, ${isProved ? "proved best" : "the best found so far; not proved best"}.`,
  play: "Play the plan",
};

export type BestWords = typeof words;
