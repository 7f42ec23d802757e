import{a}from"./rolldown-runtime-3_BB9ymo.js";import{at as l,r}from"./mantine-ijULKXED.js";import{i,n}from"./react-s72oHKh6.js";import{m}from"./vendor-CheDZE5E.js";import{ct as o,rt as s,ut as c}from"./app-CbLGfey6.js";import{t}from"./client-C9Dy0IUr.js";import{a as u,n as d,r as f}from"./createReactComponent-BdWb-d2J.js";import{t as p}from"./problem-dgGf5yGK.js";import{n as e,t as h}from"./MailedLinkForm-IUlFRZx9.js";var g=a(i(),1);function _({getInitialValueInEffect:a=!0}={}){let[r,i]=g.useState(a?``:window.location.hash||``);return l(`hashchange`,()=>{let a=window.location.hash;r!==a&&i(a)}),g.useEffect(()=>{a&&i(window.location.hash)},[]),[r,a=>{let l=a.startsWith(`#`)?a:`#${a}`;window.location.hash=l,i(window.location.hash)}]}var v=n(),y=d(`
    mutation RegistrationRequest($email: String!) {
      result: registrationRequest(input: { email: $email }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[p]),b=d(`
    mutation RegistrationComplete($input: RegistrationInput!) {
      result: registrationComplete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[p]);function x(){let a=_({getInitialValueInEffect:!1})[0].slice(1),l=s()?.registrationDomains.join(`, `);return a?v.jsxs(c,{words:e.complete,send:({name:l,password:r})=>t.mutation(b,{input:{code:a,name:l,password:r,language:f[u]}}),onDone:()=>m(`/`,{replace:!0}),children:[v.jsx(r,{name:`name`,size:`md`,label:e.name,autoComplete:`name`}),v.jsx(o,{})]}):v.jsx(h,{words:e.register,field:{type:`email`,label:e.address,description:l&&e.domains(l),autoComplete:`email`},send:a=>t.mutation(y,{email:a})})}export{x as RegisterPage};