import { Button } from "@mantine/core";
import { IconRefresh } from "@tabler/icons-react";
import { Component, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Empty } from "../ui/Empty";
import { shellText } from "./text";

/** If a page's script cannot be had, as when offline or after an upgrade, this offers a reload. */
export function PageBoundary({ children }: { children: ReactNode }) {
  const [path] = useLocation();
  return <Catcher path={path}>{children}</Catcher>;
}

type Props = { path: string; children: ReactNode };
type State = { path: string; failed: boolean };

class Catcher extends Component<Props, State> {
  override state = { path: this.props.path, failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  /** Another page gets its own chance. */
  static getDerivedStateFromProps({ path }: Props, state: State) {
    return path === state.path ? null : { path, failed: false };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <div role="alert">
        <Empty icon={IconRefresh} title={shellText.broken} hint={shellText.brokenHint}>
          <Button onClick={() => location.reload()}>{shellText.reload}</Button>
        </Empty>
      </div>
    );
  }
}
