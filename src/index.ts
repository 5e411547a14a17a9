export {
  type Controls,
  type ErrorCode,
  FreestyleError,
  type Grammar,
  type Response,
  type Step,
  type Weights,
} from './browser.js';
export type { Progress } from './core/job.js';
export type { CorpusInput } from './corpus/read.js';
export { loadGrammar, saveGrammar } from './grammar/files.js';
export { type Corpus, induce } from './induce/induce.js';
export type { InduceOptions } from './induce/options.js';
