import type { Exchange } from '../../grammar/exchange.js';
import type { Response } from '../../grammar/response.js';
import type { MarkedLine } from '../../grammar/rhyme-marks.js';
import { drawDerivation } from './derivation.js';
import { button, byId, element } from './dom.js';
import { cellsOf, unmarked } from './verse.js';

function explain(response: Response, row: HTMLElement): void {
  for (const each of byId('exchange').querySelectorAll('.theirs'))
    each.setAttribute('aria-pressed', String(each === row));
  byId('picture').replaceChildren(drawDerivation(response));
}

/** Writes the exchange on the paper, and pictures its last response. */
export function showExchange({ rounds }: Exchange): void {
  const rows = rounds.flatMap(({ challenge, answer }) => [
    element('div', 'line yours', ...cellsOf(unmarked(challenge))),
    ...answer.map((response) => {
      const choose = (): void => {
        explain(response, row);
        byId('derivation').scrollIntoView({ block: 'nearest' });
      };
      const row = button('line theirs', choose, ...cellsOf(unmarked(response.text)));
      return row;
    }),
  ]);
  // Rows that stay are left alone, so that they keep their colours and a screen reader says only the new ones.
  const paper = byId('exchange');
  const wordsIn = (row?: Element): string | undefined => row?.querySelector('.words')?.textContent;
  const changed = rows.findIndex((row, at) => wordsIn(row) !== wordsIn(paper.children[at]));
  const kept = changed < 0 ? rows.length : changed;
  for (const row of [...paper.children].slice(kept)) row.remove();
  paper.append(...rows.slice(kept));

  const last = rounds.at(-1)?.answer.at(-1);
  if (last) explain(last, paper.lastElementChild as HTMLElement);
  byId('opening').hidden = last !== undefined;
  byId('derivation').hidden = byId('actions').hidden = last === undefined;
}

export function showRhymes(lines: readonly MarkedLine[]): void {
  for (const [at, row] of [...byId('exchange').children].entries()) {
    const cells = cellsOf(lines[at]);
    if (!cells.every((cell, column) => cell.isEqualNode(row.children[column]))) row.replaceChildren(...cells);
  }
}
