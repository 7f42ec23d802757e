import{a}from"./rolldown-runtime-3_BB9ymo.js";import{t}from"./Select-CdwH6WO-.js";import{t as r}from"./use-debounced-value-DR-voaHE.js";import{i,n}from"./react-s72oHKh6.js";import{n as e}from"./createReactComponent-BdWb-d2J.js";import{U as o}from"./app-CbLGfey6.js";import{t as s}from"./text-LdGw7z9e.js";var c=a(i(),1),l=n(),u=e(`
  query PeopleToChoose($text: String!) {
    users(filter: { text: $text }, first: 8) {
      nodes {
        id
        username
        name
      }
    }
  }
`),d=({name:a,username:t})=>a?`${a} (${t})`:t;function f({label:a=s.person,required:i,value:n,onChange:e}){let[f,p]=c.useState(``),[m]=r(n&&f===d(n)?n.username:f,200),h=o(u,{text:m}).data?.users?.nodes??[],g=n&&!h.some(({id:a})=>a===n.id)?[n,...h]:h;return l.jsx(t,{label:a,placeholder:s.findPerson,nothingFoundMessage:s.nobodyFound,required:i,searchable:!0,clearable:!i,filter:({options:a})=>a,data:g.map(a=>({value:a.id,label:d(a)})),value:n?.id??null,onSearchChange:p,onChange:a=>e(g.find(t=>t.id===a))})}export{d as n,f as t};