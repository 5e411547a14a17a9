import { startBattle } from './battle.js';
import { byId, Message } from './dom.js';
import { GrammarChoice } from './grammars.js';
import { startLearning } from './learn.js';
import { startRating } from './rate.js';
import { startRhymes } from './rhymes.js';

/** Each view, with what takes the keyboard when it opens: the first of these that shows. */
const VIEWS: Record<string, readonly string[]> = {
  '#battle': ['challenge'],
  '#rhymes': ['pasted'],
  '#learn': ['lyrics'],
  '#rate': ['rating', 'sheet'],
};

function showView(): void {
  const chosen = location.hash in VIEWS ? location.hash : '#battle';
  for (const view of document.querySelectorAll('section')) view.hidden = `#${view.dataset.view}` !== chosen;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a'))
    link.ariaCurrent = link.hash === chosen ? 'page' : null;
  VIEWS[chosen]
    .map(byId)
    .find(({ hidden }) => !hidden)
    ?.focus();
}

const grammar = new GrammarChoice();
startBattle(grammar);
startRhymes(grammar);
startLearning(grammar);
startRating();
addEventListener('hashchange', showView);
showView();
grammar.choose().catch(new Message('battle-message').fail);
