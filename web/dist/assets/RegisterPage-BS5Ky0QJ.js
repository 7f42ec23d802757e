import{a}from"./rolldown-runtime-3_BB9ymo.js";import{it as l,r}from"./mantine-B65l3OkM.js";import{i,n}from"./react-s72oHKh6.js";import{m}from"./vendor-DXIPC2pR.js";import{dt as o,ot as s,pt as c}from"./app-C_WjyBV_.js";import{t}from"./client-zXoZXxp9.js";import{i as u,n as d}from"./createReactComponent-Dg1ZXHEp.js";import{t as f}from"./problem-Cwi_DGSx.js";import{n as p,t as e}from"./MailedLinkForm-DZlcGZZD.js";var h=a(i(),1);function g({getInitialValueInEffect:a=!0}={}){let[r,i]=h.useState(a?``:window.location.hash||``);return l(`hashchange`,()=>{let a=window.location.hash;r!==a&&i(a)}),h.useEffect(()=>{a&&i(window.location.hash)},[]),[r,a=>{let l=a.startsWith(`#`)?a:`#${a}`;window.location.hash=l,i(window.location.hash)}]}var _=n(),v=d(`
    mutation RegistrationRequest($email: String!) {
      result: registrationRequest(input: { email: $email }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[f]),y=d(`
    mutation RegistrationComplete($input: RegistrationInput!) {
      result: registrationComplete(input: $input) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[f]);function b(){let a=g({getInitialValueInEffect:!1})[0].slice(1),l=s()?.registrationDomains.join(`, `);return a?_.jsxs(c,{words:p.complete,send:({name:l,password:r})=>t.mutation(y,{input:{code:a,name:l,password:r,language:u===`zh`?`ZH`:`EN`}}),onDone:()=>m(`/`,{replace:!0}),children:[_.jsx(r,{name:`name`,size:`md`,label:p.name,autoComplete:`name`}),_.jsx(o,{})]}):_.jsx(e,{words:p.register,field:{type:`email`,label:p.address,description:l&&p.domains(l),autoComplete:`email`},send:a=>t.mutation(v,{email:a})})}export{b as RegisterPage};