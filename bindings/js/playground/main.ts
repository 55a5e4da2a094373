import { startRace } from "./race.js";
import { startScenes } from "./scenes.js";
import { startSprite } from "./sprite.js";
import { Stage } from "./stage.js";

const stage = new Stage();
startScenes(stage);
// The scene rests during a race, so as not to slow a contender.
startRace((racing) => (stage.paused = racing));
await startSprite();
