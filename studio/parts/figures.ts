import {element} from './dom';

/** A row of numbers, each with a word for what it is. */
export class Figures {
    readonly root = element('div', {class: 'figures'});

    show(figures: Record<string, string|number|undefined>): void {
        const known = Object.entries(figures).filter(([, value]) => value !== undefined);
        this.root.replaceChildren(
            ...known.map(([name, value]) => element('span', {'data-figure': name},
                                                    element('b', {}, String(value)), ` ${name}`)));
    }
}
