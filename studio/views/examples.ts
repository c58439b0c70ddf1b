// What the views show until something is dropped on them.
import pluck from '../../examples/minimal/pluck.wav';
import morning from '../../examples/ocs-demo/morning/morning.png';

export const EXAMPLE_PICTURE = {
    name: 'morning.png',
    bytes: morning
};
export const EXAMPLE_SOUND = {
    name: 'pluck.wav',
    bytes: pluck
};
