import { PasswordInput, type PasswordInputProps, TextInput } from "@mantine/core";
import { accountText } from "./text";

const required = { size: "md", required: true, withAsterisk: false } as const;

export function UsernameField() {
  return (
    <TextInput
      {...required}
      name="username"
      label={accountText.username}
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
      label={accountText.password}
      autoComplete="current-password"
      visibilityToggleButtonProps={{ "aria-label": accountText.showPassword }}
      {...props}
    />
  );
}

export function NewPasswordField() {
  return (
    <PasswordField
      label={accountText.newPassword}
      description={accountText.passwordRule}
      autoComplete="new-password"
    />
  );
}
