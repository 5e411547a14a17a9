// gensim as a peer, through a Python that has it.

import { wordsOf } from '../dist/text/words.js';
import { writeLines } from './measure.mjs';

const TRAIN = `import sys, json
from gensim.models.word2vec import Word2Vec
Word2Vec(corpus_file=sys.argv[1], **json.loads(sys.argv[3])).wv.save_word2vec_format(sys.argv[2])`;
const LOAD = `import sys
from gensim.models import KeyedVectors
print(KeyedVectors.load_word2vec_format(sys.argv[1]).vectors.shape)`;

/** Writes sentences as peers want them: folded words between spaces. */
export const writeSentences = (path, sentences) =>
  writeLines(
    path,
    sentences.map((sentence) => wordsOf(sentence).join(' ')),
  );

export function gensimTraining(python, sentences, output, settings, threads) {
  const keywords = {
    sg: Number(settings.model === 'skipgram'),
    vector_size: settings.dimensions,
    window: settings.window,
    epochs: settings.epochs,
    min_count: settings.minCount,
    alpha: settings.learningRate,
    negative: settings.negatives,
    ns_exponent: settings.samplingExponent,
    workers: threads,
  };
  return [python, '-c', TRAIN, sentences, output, JSON.stringify(keywords)];
}

export const gensimLoading = (python, vectors) => [python, '-c', LOAD, vectors];
