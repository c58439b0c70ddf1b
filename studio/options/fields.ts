// The control for each kind of option. Its choices and limits are those of the option table.
import {box, element, showValue} from '../parts/dom';
import {filePicker} from '../parts/files';
import {Segments} from '../parts/segments';

import {Value} from './settings';
import {sliderFor} from './slider';
import {endingsOf, Option} from './table';

export interface Field {
    root: HTMLElement;
    /** `implied` is what holds while the option is not given. */
    show(value: Value|undefined, implied: string): void;
}

type Setter = (value: Value|undefined) => void;

const MOST_SEGMENT_LETTERS = 26;

function textOf(value: Value|undefined): string {
    return typeof value === 'string' ? value : '';
}

function flagField(option: Option, set: Setter): Field {
    const root = element('input', {type: 'checkbox', 'aria-label': option.name});
    root.addEventListener('change', () => set(root.checked || undefined));
    return {root, show: value => (root.checked = value === true)};
}

export function segmentsField(option: Option, set: Setter): Field {
    const segments = new Segments(option.name, option.choices ?? [], set);
    return {root: segments.root, show: (value, implied) => segments.show(textOf(value), implied)};
}

function listField(option: Option, choices: string[], set: (choice: string) => void) {
    const unset = element('option', {value: ''});
    const root = element('select', {'aria-label': option.name}, unset,
                         ...choices.map(value => element('option', {value}, value)));
    root.addEventListener('change', () => set(root.value));
    return {root, unset};
}

function choiceField(option: Option, choices: string[], set: Setter): Field {
    const {root, unset} = listField(option, choices, set);
    return {
        root,
        show(value, implied) {
            unset.textContent = `(${implied || 'default'})`;
            root.value = textOf(value);
        },
    };
}

function textField(option: Option, set: Setter) {
    const root = element('input', {'aria-label': option.name, spellcheck: 'false'});
    root.addEventListener('change', () => set(root.value.trim() && root.value));
    return {
        root,
        show(value: Value|undefined, implied: string) {
            showValue(root, textOf(value));
            root.placeholder = implied || option.argument || '';
        },
    };
}

function numberField(option: Option, set: Setter): Field {
    const typed = textField(option, set), slider = sliderFor(option, set);
    if (!slider) {
        return typed;
    }
    typed.root.className = 'number';
    return {
        root: box('field', slider.root, typed.root),
        show(value, implied) {
            const number = parseFloat(implied);
            typed.show(value, Number.isNaN(number) ? 'auto' : String(number));
            slider.show(parseFloat(textOf(value) || implied));
        },
    };
}

export function inputFileField(take: (file: File) => void): Field {
    const root = filePicker('', take), label = root.lastElementChild as HTMLElement;
    return {
        root,
        show(value) {
            label.textContent = typeof value === 'object' && 'name' in value ? value.name : 'Open…';
        },
    };
}

/** Chooses whether a file is written, and with which ending. */
export function outputField(option: Option, set: Setter): Field {
    const {root, unset} = listField(option, endingsOf(option), ending => set(ending && {ending}));
    unset.textContent = '(none)';
    if (option.name === 'output') {
        unset.remove();
    }
    return {
        root,
        show(value) {
            root.value = typeof value === 'object' && 'ending' in value ? value.ending : '';
        },
    };
}

export function fieldFor(option: Option, set: Setter): Field {
    if (option.kind === 'flag') {
        return flagField(option, set);
    }
    if (option.choices) {
        return option.choices.join(' ').length <= MOST_SEGMENT_LETTERS ?
            segmentsField(option, set) :
            choiceField(option, option.choices, set);
    }
    return option.least === undefined ? textField(option, set) : numberField(option, set);
}
