import { PasswordInput, type PasswordInputProps, TextInput } from "@mantine/core";
import { text } from "../text";

const required = { size: "md", required: true, withAsterisk: false } as const;

export function UsernameField() {
  return (
    <TextInput
      {...required}
      name="username"
      label={text.account.username}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
    />
  );
}

export function PasswordField(props: PasswordInputProps) {
  return (
    <PasswordInput
      {...required}
      name="password"
      label={text.account.password}
      autoComplete="current-password"
      visibilityToggleButtonProps={{ "aria-label": text.account.showPassword }}
      {...props}
    />
  );
}

export function NewPasswordField() {
  return (
    <PasswordField
      label={text.account.newPassword}
      description={text.account.passwordRule}
      autoComplete="new-password"
    />
  );
}
