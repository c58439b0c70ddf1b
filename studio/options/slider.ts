// A slider between an option's limits.
import {element} from '../parts/dom';

import {Option} from './table';

const WIDEST_RANGE = 400;
const REAL_STEPS = 200;

interface Scale {
    steps: number;
    valueAt(step: number): number;
    stepOf(value: number): number;
}

// For counts such as the colours, which go by planes. Those between can be typed.
function doublingScale(least: number, most: number): Scale {
    const stepOf = (value: number) => Math.log2(value / least);
    return {steps: stepOf(most), valueAt: step => least * 2 ** step, stepOf};
}

function curvedScale(least: number, range: number, steps: number, curve: number): Scale {
    return {
        steps,
        valueAt: step => Number((least + range * (step / steps) ** curve).toFixed(2)),
        stepOf: value => steps * ((value - least) / range) ** (1 / curve),
    };
}

function scaleFor({kind, least = 0, most = 0, default: usual}: Option): Scale {
    const range = most - least;
    if (kind === 'real') {
        // A factor has 1 in the middle, however far it may grow.
        return curvedScale(least, range, REAL_STEPS,
                           usual === '1' ? Math.log2(range / (1 - least)) : 1);
    }
    return least > 1 && Number.isInteger(Math.log2(most / least)) ?
        doublingScale(least, most) :
        curvedScale(least, range, range, 1);
}

/** Gives nothing for a range that is too wide to aim in. */
export function sliderFor(option: Option, set: (value: string) => void) {
    if ((option.most ?? 0) - (option.least ?? 0) > WIDEST_RANGE) {
        return undefined;
    }
    const {steps, valueAt, stepOf} = scaleFor(option);
    const root = element('input', {type: 'range', max: steps, 'aria-label': option.name});
    root.addEventListener('input', () => set(String(valueAt(root.valueAsNumber))));
    return {
        root,
        show(value: number) {
            if (valueAt(root.valueAsNumber) !== value) {
                root.value = String(stepOf(value) || 0);
            }
            root.setAttribute('aria-valuetext', String(valueAt(root.valueAsNumber)));
        },
    };
}
