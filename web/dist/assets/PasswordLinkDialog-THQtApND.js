import{a}from"./rolldown-runtime-3_BB9ymo.js";import{S,_,d,i}from"./mantine-B65l3OkM.js";import{n}from"./FormDialog-BgckRvE2.js";import{i as o,n as s}from"./react-s72oHKh6.js";import{t}from"./client-zXoZXxp9.js";import{l,n as u}from"./createReactComponent-Dg1ZXHEp.js";import{t as r}from"./problem-Cwi_DGSx.js";import{gt as f,jt as p}from"./app-C_WjyBV_.js";import{n as m}from"./PersonSelect-BkhYGwS4.js";import{t as h}from"./LinkField-Bsw2p0sq.js";var g=a(o(),1),e=l({en:{name:`Set-password link`,title:a=>`A password for ${a}`,intro:`Whoever opens the link chooses the password, so give it only to them. It works once, for three days.`,make:`Make a link`,done:`Done`},zh:{name:`密码设置链接`,title:a=>`为 ${a} 设置密码`,intro:`打开链接即可设置密码，请只交给本人。链接三天内有效，只能使用一次。`,make:`生成链接`,done:`完成`}}),v=s(),y=u(`
    mutation PasswordLinkCreate($input: IdInput!) {
      result: passwordLinkCreate(input: $input) {
        code
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[r]);function b({person:a,atOnce:o,onClose:s}){let{run:l,pending:u,problem:r}=p(),[b,x]=g.useState(),c=b&&`${location.origin}/password#${b}`;async function C(){let S=await t.mutation(y,{input:{id:a.id}});return x(S.data?.result.code),S}let w=g.useEffectEvent(()=>o&&l(C()));return g.useEffect(()=>void w(),[]),v.jsx(n,{opened:!0,title:e.title(m(a)),onClose:s,closeOnClickOutside:!1,children:v.jsxs(i,{children:[v.jsx(_,{size:`sm`,children:e.intro}),v.jsx(f,{problem:r}),c&&v.jsx(h,{label:e.name,value:c}),v.jsx(S,{justify:`flex-end`,gap:`xs`,children:v.jsx(d,{loading:u,onClick:c?s:()=>l(C()),children:c?e.done:e.make})})]})})}export{e as n,b as t};