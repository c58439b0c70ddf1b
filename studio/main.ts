// Puts the page together. A view is made when it is first shown.
import {Engine} from './engine/engine';
import {Job} from './engine/job';
import {readTable} from './options/table';
import {box} from './parts/dom';
import {filePicker} from './parts/files';
import {aboutButton} from './shell/about';
import {acceptDrops} from './shell/drop';
import {tabs} from './shell/tabs';
import {Workspace} from './shell/workspace';
import {gradients} from './views/gradients/view';
import {paths} from './views/paths/view';
import {pictures} from './views/pictures/view';
import {samples} from './views/samples/view';

const KINDS = [pictures, samples, gradients, paths];

async function start(header: Element, main: Element): Promise<void> {
    const engine = await Engine.load(), job = new Job(engine);
    const views = [];
    for (const kind of KINDS) {
        views.push({kind, table: await readTable(job, kind.command)});
    }
    const makers = views.map(({kind, table}) => () => new Workspace(engine, kind, table));
    const workspaces: (Workspace|undefined)[] = [];
    const hint = box('hint');
    let current: Workspace|undefined;

    function show(index: number): void {
        if (current && current === workspaces[index]) {
            return;
        }
        current?.view.leave?.();
        current = workspaces[index] ??= makers[index]?.();
        main.replaceChildren(current?.root ?? '');
        hint.textContent = `Drop ${KINDS[index]?.takes} anywhere, or`;
    }

    const open = (file: File) => current?.open(file);
    header.append(tabs(KINDS.map(({title}) => title), show), hint, filePicker('Open…', open),
                  aboutButton(views[0]?.table.version ?? ''));
    acceptDrops(open);
}

const main = document.querySelector('main') as Element;
start(document.querySelector('header') as Element, main).catch(reason => {
    main.textContent = `This browser cannot run the studio; try a newer one. (${reason})`;
});
