import type { ComponentChildren } from "preact";
import { goBack } from "../routes";
import { Icon } from "./Icon";
import { useArrival } from "./useArrival";

export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useArrival(title);
  return (
    <div class="page paper">
      <header class="page-head felt">
        <button class="round" aria-label="Back" onClick={goBack}>
          <Icon name="back" />
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      <main class="page-body">{children}</main>
    </div>
  );
}
