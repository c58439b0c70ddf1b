// Elements are made here, from text alone, so that no name can become markup.

type Attributes = Record<string, string|number|boolean|undefined>;
export type Child = Node|string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, attributes: Attributes = {}, ...children: Child[]): HTMLElementTagNameMap[Tag] {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (value !== undefined && value !== false) {
            made.setAttribute(name, value === true ? '' : String(value));
        }
    }
    made.append(...children);
    return made;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
    return element('div', {class: className}, ...children);
}

export function button(label: string, action: () => void, attributes: Attributes = {}) {
    const made = element('button', {type: 'button', ...attributes}, label);
    made.addEventListener('click', action);
    return made;
}

export function checkbox(label: string, action: (isOn: boolean) => void) {
    const input = element('input', {type: 'checkbox', 'aria-label': label});
    input.addEventListener('change', () => action(input.checked));
    return {input, label: element('label', {class: 'check'}, input, label)};
}

export function group(title: string, ...children: Child[]): HTMLDetailsElement {
    return element('details', {open: true}, element('summary', {}, title), ...children);
}

export function row(label: string, ...children: Child[]): HTMLDivElement {
    return box('row', element('span', {class: 'label'}, label), box('field', ...children));
}

/** Shows a value in a box, unless the user is typing another there. */
export function showValue(input: HTMLInputElement, value: string): void {
    if (input.dataset.shown !== value) {
        input.dataset.shown = input.value = value;
    }
}

export function context(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    return canvas.getContext('2d') as CanvasRenderingContext2D;
}

export function paint(canvas: HTMLCanvasElement, picture: ImageBitmap): void {
    canvas.width = picture.width;
    canvas.height = picture.height;
    context(canvas).drawImage(picture, 0, 0);
}

export function themeColor(name: string): string {
    return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
