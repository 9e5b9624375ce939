import init from "../../pkg/blizzard.js";

await init();
