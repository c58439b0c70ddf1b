import {element} from './dom';

/** For a number that a view keeps itself. `show` is to put back the one that then holds. */
export function numberBox(label: string, set: (value: number) => void, show: () => void) {
    const input = element('input', {type: 'number', class: 'number', 'aria-label': label});
    input.addEventListener('change', () => {
        if (Number.isFinite(input.valueAsNumber)) {
            set(input.valueAsNumber);
        }
        show();
    });
    return input;
}
