// Runs commands. Each gets a new instance and an empty folder, as a process would.
import start, {Instance} from 'built/programs.js';

import {failure, NamedBytes, Order, Outcome, Reply, SHOWN} from '../engine/protocol';
import {scriptAddress} from '../engine/script-address';

import {Terminal} from './terminal';

const FOLDER = '/work/';
const LIFELINE_MILLISECONDS = 50;
const EMPTY_SCRIPT = scriptAddress('');

function reply(message: Reply): void {
    postMessage(message);
}

function filesIn({FS}: Instance, folder: string): NamedBytes[] {
    return FS.readdir(folder)
        .filter(name => FS.isFile(FS.stat(folder + name).mode))
        .map(name => ({name, bytes: FS.readFile(folder + name)}));
}

// Chromium lets a busy worker run on for two seconds after the page has ended it, but no longer
// lets it load a script. That failure ends the command.
function lifelineCheck(): () => void {
    let checked = performance.now();
    return () => {
        if (performance.now() - checked > LIFELINE_MILLISECONDS) {
            importScripts(EMPTY_SCRIPT);
            checked = performance.now();
        }
    };
}

async function run(order: Order): Promise<Outcome> {
    const checkLifeline = lifelineCheck();
    const terminal = new Terminal(progress => {
        checkLifeline();
        reply({progress});
    });
    const printed: number[] = [];
    let status = 0;
    const instance = await start({
        instantiateWasm(imports, done) {
            const made = new WebAssembly.Instance(order.programs, imports);
            done(made);
            return made.exports;
        },
        stdin: () => null,
        stdout: byte => printed.push(byte),
        stderr: byte => terminal.put(byte),
        printErr: text => terminal.messages.push(text),
        quit(code, reason) {
            if (!(reason instanceof Object && 'status' in reason)) {
                throw reason;
            }
            status = code;
            throw reason;
        },
    });
    instance.FS.mkdir(FOLDER);
    instance.FS.chdir(FOLDER);
    for (const {name, bytes} of order.files) {
        instance.FS.writeFile(FOLDER + name, bytes, {canOwn: true});
    }
    instance.callMain(order.words);
    const isOutput = ({name}: NamedBytes) => !order.files.some(file => file.name === name);
    return {
        status,
        printed: new TextDecoder().decode(Uint8Array.from(printed)),
        messages: terminal.messages,
        written: filesIn(instance, FOLDER).filter(isOutput),
        shown: filesIn(instance, SHOWN),
    };
}

addEventListener('message', async ({data: order}: MessageEvent<Order>) => {
    reply({outcome: await run(order).catch(reason => failure(order, reason))});
});
