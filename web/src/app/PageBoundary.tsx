import { Button } from "@mantine/core";
import { IconRefresh } from "@tabler/icons-react";
import { Component, type ReactNode, Suspense } from "react";
import { useLocation } from "wouter";
import { Empty } from "../ui/Empty";
import { Loading } from "../ui/Loading";
import { shellText } from "./text";

/** Waits for a page's script. If it cannot be had, as when offline or after an upgrade, it offers a reload. */
export function PageBoundary({ children }: { children: ReactNode }) {
  const [path] = useLocation();
  return (
    <Catcher path={path}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </Catcher>
  );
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
