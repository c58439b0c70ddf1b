// A row of buttons of which one is down. They are radio buttons, for the keyboard's sake.
import {element} from './dom';

let groups = 0;

export class Segments {
    readonly root: HTMLElement;
    private readonly inputs: HTMLInputElement[];

    constructor(label: string, values: string[], choose: (value: string) => void) {
        const name = `segments${groups++}`;
        this.inputs = values.map(value => element('input', {type: 'radio', name, value}));
        this.root = element('div', {class: 'segments', role: 'radiogroup', 'aria-label': label},
                            ...this.inputs.map(input => element('label', {}, input,
                                                                element('span', {}, input.value))));
        this.inputs.forEach(input => input.addEventListener('change', () => choose(input.value)));
    }

    /** If none is chosen, the one that is `implied` is marked faintly. */
    show(chosen: string, implied?: string): void {
        for (const input of this.inputs) {
            input.checked = input.value === chosen;
            input.classList.toggle('implied', !chosen && input.value === implied);
        }
    }
}
