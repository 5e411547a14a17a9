import { packArchive, unpackArchive } from '../core/archive.js';
import { FreestyleError } from '../core/errors.js';
import { Decoder, MOST_BEAM, NETWORK_SLOTS, type SearchSettings } from '../decode/decoder.js';
import { pickDistinct } from '../decode/distinct.js';
import type { Weights } from '../decode/feature.js';
import { FEATURES } from '../decode/features/index.js';
import { ruleFeatures } from '../decode/features/rules.js';
import { search } from '../decode/search.js';
import type { Models, Task } from '../decode/task.js';
import { TopicSpace } from '../embed/topics.js';
import { surprisals } from '../lm/familiarity.js';
import { Network } from '../lm/network.js';
import { RhymeModel } from '../rhyme/model.js';
import { cleanChallenge } from '../text/challenge.js';
import { wordsOf } from '../text/words.js';
import { type Controls, checkControls } from './controls.js';
import { unmet } from './demands.js';
import { GRAMMAR_FORMAT, type GrammarTables } from './format.js';
import { type Aim, planTask } from './plan.js';
import { PRESETS } from './presets.js';
import { describeResponse, type Response } from './response.js';
import { lineOf, type Setting } from './setting.js';
import { writeVerse } from './verse.js';

/** Each further response asked for widens the beam by this much, up to three times the preset's. */
const BEAM_PER_RESPONSE = 8;

function openModels(tables: GrammarTables): Models {
  const { vocabulary, spellings, forms, rules, index, ngrams, typical, associations, networks, topics } = tables;
  const rhyme = new RhymeModel(tables.rhyme, vocabulary);
  const surprisal = surprisals(ngrams);
  return {
    vocabulary,
    spellings,
    forms,
    rules,
    index,
    ngrams,
    typical,
    associations,
    rhyme,
    surprisal,
    networks: networks && {
      backward: new Network(networks.backward, NETWORK_SLOTS),
      forward: new Network(networks.forward, NETWORK_SLOTS),
    },
    topics: topics && new TopicSpace(topics),
  };
}

function checkedChallenge(line: string): string {
  if (typeof line !== 'string') throw new FreestyleError('input', 'The challenge must be text.');
  const challenge = cleanChallenge(line);
  if (wordsOf(challenge).length === 0)
    throw new FreestyleError('input', 'The challenge has no words. Give a line of verse.');
  return challenge;
}

/** A grammar that is ready to respond. The same challenge and controls always give the same responses. */
export class Grammar {
  private opened?: Models;

  /** @internal `models` may come from a grammar that differs only in its weights. */
  constructor(
    /** @internal */
    readonly tables: GrammarTables,
    models?: Models,
  ) {
    this.opened = models;
  }

  /** Opens the bytes of a grammar file, which it goes on using. `name` stands for them in messages. */
  static fromBytes(bytes: Uint8Array, name = 'The file'): Grammar {
    return new Grammar(unpackArchive(GRAMMAR_FORMAT, bytes, name));
  }

  /** @internal */
  get models(): Models {
    this.opened ??= openModels(this.tables);
    return this.opened;
  }

  get weights(): Weights {
    return this.tables.weights;
  }

  /** The best responses, the best first. There is always at least one. */
  respond(challenge: string, controls: Controls = {}): Response[] {
    checkControls(controls);
    return this.decode(checkedChallenge(challenge), controls);
  }

  /** A line for each letter of a scheme such as "AABB". The first letter's lines rhyme with the challenge. */
  verse(challenge: string, scheme: string, controls: Controls = {}): Response[] {
    checkControls(controls);
    return writeVerse(checkedChallenge(challenge), scheme, controls, (...request) => this.decode(...request)[0]);
  }

  /** The features and derivation that each of `lines` has as the response to a challenge. */
  assess(challenge: string, lines: readonly string[]): Response[] {
    const { task, decoder } = this.assessor(challenge);
    return lines.map((text) => {
      const { words, ids } = lineOf(this.models, checkedChallenge(text));
      return describeResponse(this.tables, this.weights, task.challenge, decoder.analyse(decoder.force(ids)), words);
    });
  }

  /** @internal For each challenge, the score that `assess` would give each line, but far sooner. */
  scoreAll(challenges: readonly string[], lines: readonly string[]): number[][] {
    const decoders = challenges.map((challenge) => this.assessor(challenge).decoder);
    const forced = lines.map((text) => decoders[0].force(lineOf(this.models, text).ids));
    return decoders.map((decoder) => forced.map((line) => decoder.rescore(line)));
  }

  /** The same grammar with some feature weights changed. */
  withWeights(changes: Weights): Grammar {
    const names = [...Object.keys(ruleFeatures(this.tables.rules)), ...Object.keys(FEATURES)];
    for (const [name, weight] of Object.entries(changes)) {
      if (!names.includes(name))
        throw new FreestyleError('option', `There is no feature "${name}". The features are ${names.join(', ')}.`);
      if (!Number.isFinite(weight)) throw new FreestyleError('option', `The weight of "${name}" must be a number.`);
    }
    return new Grammar({ ...this.tables, weights: { ...this.weights, ...changes } }, this.opened);
  }

  /** The bytes of a grammar file. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return packArchive(GRAMMAR_FORMAT, this.tables);
  }

  private get setting(): Setting {
    return {
      models: this.models,
      explicit: this.tables.explicit,
      tongues: this.tables.tongues,
      isSteered: PRESETS[this.tables.settings.preset].isSteered,
    };
  }

  private assessor(challenge: string): { task: Task; decoder: Decoder } {
    const task = planTask({ ...this.setting, isSteered: false }, checkedChallenge(challenge), { explicit: true });
    return { task, decoder: new Decoder(this.models, task, { ...this.searchSettings({}), guards: [] }) };
  }

  private searchSettings({ beam, count = 1 }: Controls): SearchSettings {
    const preset = PRESETS[this.tables.settings.preset];
    const widened = Math.min(
      preset.beam + BEAM_PER_RESPONSE * (count - 1),
      Math.max(3 * preset.beam, count),
      MOST_BEAM,
    );
    return { weights: this.weights, guards: preset.guards, beam: beam ?? widened };
  }

  private decode(challenge: string, controls: Controls, aim?: Aim): Response[] {
    const attempt = (task: Task): Response[] => {
      const decoder = new Decoder(this.models, task, this.searchSettings(controls));
      return pickDistinct(search(decoder), task.count).map((line) =>
        describeResponse(this.tables, this.weights, task.challenge, decoder.analyse(line)),
      );
    };
    const task = planTask(this.setting, challenge, controls, aim);
    let responses = attempt(task);
    // A line that does not rhyme is better than none.
    if (responses.length === 0 && task.endings && !controls.endWith)
      responses = attempt({ ...task, endings: undefined });
    if (responses.length === 0) throw unmet(controls);
    return responses;
  }
}
