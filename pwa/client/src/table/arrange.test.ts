import { expect, test } from "vitest";
import { type Hand, type Suit, SUITS } from "../view";
import { rows, suitOrder } from "./arrange";

function hand(written: string, played: string[] = []): Hand {
  const holdings = written.split(".");
  const dealt = SUITS.flatMap((suit, place) => Array.from(holdings[place] ?? "", (r) => suit + r));
  return { seat: "S", cards: dealt.filter((card) => !played.includes(card)), played, points: 0 };
}

const FLAT = "AK32.Q54.J76.T98";

test.each<[string, Suit | null, string]>([
  [FLAT, null, "SHCD"],
  [FLAT, "H", "HSDC"],
  [FLAT, "D", "DSHC"],
  [FLAT, "C", "CHSD"],
  ["AK432..J765.T987", null, "SDC"],
  ["AK432.Q543.J765.", null, "HSD"],
  ["AK432.Q543.J765.", "S", "SHD"],
  ["AK432..J765.T987", "H", "SDC"],
])("%s with trumps %s lies %s", (written, trumps, order) => {
  expect(suitOrder(hand(written), trumps).join("")).toBe(order);
});

test("every shape fits two rows of at most eight, and loses no card", () => {
  const suit = (length: number) => "AKQJT98765432".slice(0, length);
  for (let s = 0; s <= 13; s++) {
    for (let h = 0; s + h <= 13; h++) {
      for (let d = 0; s + h + d <= 13; d++) {
        const dealt = hand([s, h, d, 13 - s - h - d].map(suit).join("."));
        const laid = rows(dealt, null);
        expect(laid.length).toBe(2);
        expect(Math.max(...laid.map((row) => row.length))).toBeLessThanOrEqual(8);
        expect(laid.flat().sort()).toEqual(dealt.cards.toSorted());
      }
    }
  }
});

test("a suit keeps its row as cards are played", () => {
  expect(rows(hand(FLAT, ["SA", "SK", "S3", "S2", "HQ"]), null)).toEqual([
    ["H5", "H4"],
    ["CT", "C9", "C8", "DJ", "D7", "D6"],
  ]);
});
