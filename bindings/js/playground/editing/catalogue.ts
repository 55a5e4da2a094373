// The scenes that come with the page.

import flippers from "../scenes/flippers.js?raw";
import slopes from "../scenes/slopes.js?raw";
import swarm from "../scenes/swarm.js?raw";
import turning from "../scenes/turning.js?raw";

export const catalogue = [
  {
    key: "swarm",
    name: "Swarm",
    code: swarm,
    hint: "Blue ones see the lure. Press to move it, or edit the code.",
  },
  { key: "turning", name: "Turning", code: turning, hint: "Drag a shape into another." },
  {
    key: "slopes",
    name: "Slopes",
    code: slopes,
    hint: "Use the arrow keys and Space. Or press to walk, and add a thumb to jump.",
  },
  {
    key: "flippers",
    name: "Flippers",
    code: flippers,
    hint: "Flip with ← and →, or press on either half.",
  },
];
