import { useDocumentTitle } from "@mantine/hooks";
import { type Icon, IconPlugConnected } from "@tabler/icons-react";
import { text } from "../text";
import classes from "./Door.module.css";
import { doorText } from "./text";

type Props = { icon: Icon; title: string; hint: string };

/** Fills the screen when there is no room to show. */
export function Message({ icon: Picture, title, hint }: Props) {
  useDocumentTitle(text.pageTitle(title));
  return (
    <main className={classes.message}>
      <Picture stroke={1.4} />
      <h1>{title}</h1>
      <p>{hint}</p>
    </main>
  );
}

export const Connecting = () => <Message icon={IconPlugConnected} {...doorText.connecting} />;
