// The row of tabs, which the arrow keys move along.
import {button, element} from '../parts/dom';

export function tabs(titles: string[], choose: (index: number) => void): HTMLElement {
    const all = titles.map((title, index) => button(title, () => select(index), {role: 'tab'}));
    const root = element('nav', {role: 'tablist'}, ...all);
    let selected = 0;

    function select(index: number): void {
        selected = index;
        all.forEach((tab, i) => {
            tab.setAttribute('aria-selected', String(i === index));
            tab.tabIndex = i === index ? 0 : -1;
        });
        choose(index);
    }

    root.addEventListener('keydown', ({key}) => {
        const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
        if (step) {
            select((selected + step + all.length) % all.length);
            all[selected]?.focus();
        }
    });
    select(0);
    return root;
}
