import { startScenes } from "./editing/scenes.js";
import { startRace } from "./race/race.js";
import { startSprites } from "./sprite/sprite.js";
import { runtimeFiles } from "./stage/runtime-files.js";
import { Stage } from "./stage/stage.js";

const stage = new Stage(runtimeFiles);
// The scene rests during a race, so as not to slow a contender.
startRace((racing) => stage.pause(racing ? "Paused while the race runs" : undefined));
await Promise.all([startScenes(stage), startSprites()]);
