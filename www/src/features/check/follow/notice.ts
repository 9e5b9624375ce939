// The line above the editor that names the followed file, and says if its saves are not arriving.

import "./notice.css";
import { div, h, withId } from "../../../ui/dom.ts";
import { bind, say, textButton } from "../../../ui/labels.ts";
import type { Solution } from "../editor/solution.ts";
import { isRunnable } from "../runnable.ts";
import { tabWords } from "../words.ts";
import type { Follower } from "./follower.ts";

export function createFollowNotice(follower: Follower, solution: Solution): HTMLElement {
  const message = () => {
    const words = tabWords().follow;
    const { name, trouble } = follower.state;
    if (trouble) return words[trouble](name);
    if (name === "") return words.opening;
    if (follower.isPaused) return words.paused(name);
    return isRunnable(solution.state.language) ? words.checking(name) : words.loading(name);
  };
  const resume = textButton(
    () => tabWords().follow.resume,
    () => follower.resume(),
    "link",
  );
  const stop = textButton(
    () => tabWords().follow.stop,
    () => follower.stop(),
    "link",
  );
  const notice = div(
    "",
    h("p", { role: "status" }, say(message)),
    bind(resume, "hidden", () => !follower.isPaused || Boolean(follower.state.trouble)),
    stop,
  );
  const needsUser = () => follower.isPaused || follower.state.trouble;
  bind(notice, "className", () => (needsUser() ? "row note warning" : "row note"));
  bind(notice, "hidden", () => !follower.state.source);
  return withId("followed", notice);
}
