import{t}from"./client-C9Dy0IUr.js";import{n}from"./createReactComponent-BdWb-d2J.js";import{t as e}from"./problem-dgGf5yGK.js";import{n as r,t as i}from"./MailedLinkForm-IUlFRZx9.js";import{n as a}from"./react-s72oHKh6.js";var o=a(),s=n(`
    mutation PasswordResetRequest($username: String!) {
      result: passwordResetRequest(input: { username: $username }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[e]);function c(){return o.jsx(i,{words:r.forgot,field:{label:r.usernameOrAddress,autoComplete:`username`},send:n=>t.mutation(s,{username:n})})}export{c as ForgotPage};