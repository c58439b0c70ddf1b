// Rows of controls for a command's options. A view says where they go, and the table what they are.
import {NamedBytes} from '../engine/protocol';
import {button, element, group, row} from '../parts/dom';

import {Field, fieldFor, inputFileField, outputField, segmentsField} from './fields';
import {Settings, Value} from './settings';
import {Option} from './table';

// These make sense only in a terminal, or the page gives them itself.
const NEVER_SHOWN = ['quiet', 'help', 'version', 'describe', 'preview', 'report', 'depfile'];

export class Controls {
    private readonly placed = new Set(NEVER_SHOWN);
    private readonly refreshers: (() => void)[] = [];
    private implied: Record<string, string|number|undefined> = {};

    constructor(private readonly settings: Settings,
                private readonly read: (file: File, take: (read: NamedBytes) => void) => void) {
        settings.listen(() => this.refresh());
    }

    options(...names: string[]): HTMLElement[] {
        return names.map(name => this.rowFor(name, fieldFor));
    }

    /** All the choices as buttons, however many, across the whole panel. */
    buttons(name: string): HTMLElement {
        const made = this.rowFor(name, segmentsField);
        made.classList.add('wide');
        return made;
    }

    inputFiles(...names: string[]): HTMLElement[] {
        return names.map(
            name => this.rowFor(name, (_, set) => inputFileField(file => this.read(file, set))));
    }

    /** A box for the name that all outputs share, and a row for the main one and each other. */
    outputs(...names: string[]): HTMLElement[] {
        const stem = element('input', {'aria-label': 'file name', placeholder: 'as the input'});
        stem.addEventListener('change', () => {
            this.settings.stem = stem.value;
            this.settings.changed();
        });
        const rows = this.extraOutputs('output', ...names);
        rows[0]?.querySelector('.reset')?.remove();
        return [row('file name', stem), ...rows];
    }

    extraOutputs(...names: string[]): HTMLElement[] {
        return names.map(name => this.rowFor(name, outputField));
    }

    /** A closed group with every option that has no place yet, but for those named. */
    remaining(...leftOut: string[]): HTMLElement {
        const names = this.settings.table.options.map(({name}) => name)
                          .filter(name => !this.placed.has(name) && !leftOut.includes(name));
        const rest = group('More', ...this.options(...names));
        rest.open = false;
        return rest;
    }

    /** Shows what the command chose for options that were left to it. */
    imply(chosen: Record<string, string|number|undefined>): void {
        this.implied = chosen;
        this.refresh();
    }

    private refresh(): void {
        this.refreshers.forEach(refresh => refresh());
    }

    private rowFor(name: string, make: (option: Option, set: (value?: Value) => void) => Field) {
        const option = this.settings.option(name);
        const set = (value?: Value) => this.settings.set({[name]: value});
        const field = make(option, set);
        const made = row(name.replace(/-/g, ' '), field.root);
        const reset = () => {
            set();
            made.querySelector<HTMLElement>('input, select')?.focus();
        };
        made.append(button('×', reset, {class: 'reset', 'aria-label': `Reset ${name}`}));
        made.title = `--${name}: ${option.help}`;
        made.dataset.option = name;
        const refresh = () => {
            const value = this.settings.get(name);
            made.classList.toggle('given', value !== undefined);
            field.show(value, String(this.implied[name] ?? option.default ?? ''));
        };
        refresh();
        this.refreshers.push(refresh);
        this.placed.add(name);
        return made;
    }
}
