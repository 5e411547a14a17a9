// IBM model 2 as fast_align has it (Dyer, Chahuneau and Smith, 2013). With no tension it is IBM model 1.
import { type AlignModel, DIRECTIONS, Total } from './model.js';
import { type Inference, MOST_WORDS } from './pair-grid.js';

export const FIRST_TENSION = 4;
const MOST_TENSION = 14;
const NULL_PROBABILITY = 0.08;
// By direction: how much further from the diagonal the prior expects links than the posterior, and its variance.
const EXCESS = Total.order;
const VARIANCE = Total.order + 2;
export const DIAGONAL_TOTALS = Total.order + 4;

export function ibm1Inference(_: AlignModel, totals: Float64Array): Inference {
  return (grid) => {
    for (const direction of DIRECTIONS) {
      const { values, given, generated, givenStep, generatedStep } = grid.view(direction);
      for (let j = 1; j <= generated; j++) {
        const [first, last] = [j * generatedStep, j * generatedStep + given * givenStep];
        let sum = 0;
        for (let cell = first; cell <= last; cell += givenStep) sum += values[cell];
        for (let cell = first, scale = 1 / sum; cell <= last; cell += givenStep) values[cell] *= scale;
        totals[Total.logLikelihood] += Math.log(sum / (given + 1));
      }
    }
  };
}

export function diagonalInference({ tensions }: AlignModel, totals: Float64Array): Inference {
  const priors = new Float64Array(MOST_WORDS + 1);
  return (grid) => {
    for (const direction of DIRECTIONS) {
      const { values, given, generated, givenStep, generatedStep } = grid.view(direction);
      const tension = tensions[direction];
      const step = 1 / given;
      const [growth, decay] = [Math.exp(tension * step), Math.exp(-tension * step)];
      for (let j = 1; j <= generated; j++) {
        const place = j / generated;
        const first = j * generatedStep;
        let rising = Math.exp(-tension * place);
        let falling = 1 / rising;
        let [mass, mean, square, linked, observed] = [0, 0, 0, 0, 0];
        for (let i = 1; i <= given; i++) {
          rising *= growth;
          falling *= decay;
          const offset = i * step - place;
          const prior = offset < 0 ? rising : falling;
          const distance = Math.abs(offset);
          priors[i] = prior * values[first + i * givenStep];
          mass += prior;
          mean += prior * distance;
          square += prior * distance * distance;
          linked += priors[i];
          observed += priors[i] * distance;
        }
        const sum = NULL_PROBABILITY * values[first] + ((1 - NULL_PROBABILITY) * linked) / mass;
        const scale = (1 - NULL_PROBABILITY) / (mass * sum);
        values[first] *= NULL_PROBABILITY / sum;
        for (let i = 1; i <= given; i++) values[first + i * givenStep] = priors[i] * scale;
        totals[Total.logLikelihood] += Math.log(sum);
        totals[EXCESS + direction] += scale * ((linked * mean) / mass - observed);
        totals[VARIANCE + direction] += scale * linked * (square / mass - (mean / mass) ** 2);
      }
    }
  };
}

/** One Newton step. */
export const estimateTensions = ({ tensions }: AlignModel, totals: Float64Array): number[] =>
  tensions.map((tension, direction) => {
    const step = totals[EXCESS + direction] / (totals[VARIANCE + direction] + 1e-9);
    return Math.min(Math.max(tension + step, 0), MOST_TENSION);
  });
