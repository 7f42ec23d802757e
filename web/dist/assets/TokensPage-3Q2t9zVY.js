import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{_,d,i,r,s}from"./mantine-B65l3OkM.js";import{n,o}from"./Desk-DhWfim8z.js";import{K,N,k,lt as a,rt as f,xt as p}from"./app-C_WjyBV_.js";import{i as m,n as h}from"./react-s72oHKh6.js";import{t}from"./client-zXoZXxp9.js";import{n as g,t as v}from"./Paged-DY4gYmMo.js";import{n as y,t as b}from"./FormDialog-BgckRvE2.js";import{n as x}from"./places-1UegV07k.js";import{t as S}from"./Page-Cp0Hrybp.js";import{t as C}from"./Radio-Co-6PwIg.js";import{n as w,t as T}from"./PersonSelect-BkhYGwS4.js";import{t as E}from"./RoomSelect-C1eDZyqr.js";import{r as D,t as O}from"./duration-B7FNnkwj.js";import{l,n as A}from"./createReactComponent-Dg1ZXHEp.js";import{t as j}from"./problem-Cwi_DGSx.js";import{r as M}from"./publicAddress-DTJeoSPM.js";import{t as u}from"./CopyField-Bs69cbbY.js";import{t as P}from"./LinkField-Bsw2p0sq.js";import{l as F}from"./zone-O_ArIifi.js";import{t as I}from"./DataTable-DzWuAfrP.js";var L=e(m(),1),R=A(`
  query Tokens($after: String) {
    tokens(first: 50, after: $after) {
      nodes {
        id
        name
        scope
        createdAt
        expiresAt
        user {
          id
          username
          name
        }
        building {
          name
          timeZone
        }
        room {
          name
          building {
            timeZone
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),z=A(`
  query PublicUrl {
    publicUrl
  }
`),B=A(`
    mutation CreateToken($input: TokenCreateInput!) {
      result: tokenCreate(input: $input) {
        secret
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[j]),V=A(`
    mutation RevokeToken($id: ID!) {
      result: tokenRevoke(input: { id: $id }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,[j]),H={DOOR:{place:`room`,isScreen:!0},DOOR_KIOSK:{place:`room`,isScreen:!0},KIOSK:{place:`building`,isScreen:!0},GATE:{place:`building`},FULL:{}},U=l({en:{intro:`A token signs in a door screen, a kiosk, a turnstile or a script.`,create:`New token`,createSubmit:`Create token`,name:`Name`,nameHint:`Such as where the device stands.`,unnamed:`Unnamed`,scope:`What it is for`,scopes:{DOOR:{name:`Door screen`,hint:`Shows one room's map and door code, and changes nothing.`},DOOR_KIOSK:{name:`Door screen with card reader`,hint:`A door screen at which readers also check in, step away, sit down and leave by card.`},KIOSK:{name:`Kiosk`,hint:`The same by card for a whole building, with no door code.`},GATE:{name:`Turnstile`,hint:`Reports who enters and leaves one building, and nothing else.`},FULL:{name:`Script`,hint:`Can do all that its owner can. Never put it on a public device.`}},building:`Building`,choose:`Choose`,deletedPlace:`Its place was deleted`,owner:`Owner`,deviceOwnerHint:`A device works for as long as its owner is an active admin.`,created:`Created`,expires:`Expires`,never:`Never`,afterDays:e=>e===1?`After 1 day`:`After ${e} days`,expired:`Expired`,actions:`Actions`,revoke:`Revoke`,revokeTitle:e=>`Revoke ${e}`,revokeIntro:`Whatever uses this token stops working at once. This cannot be undone.`,ready:`Your token is ready`,shownOnce:`Copy it now: it is never shown again.`,secret:`Token`,secretHint:`Send it in the header Authorization: Bearer.`,link:`Link for the screen`,linkHint:`Open it once in the screen's browser, which remembers it.`,done:`Done`,none:`No tokens yet`,noneHint:`Make one to put a live map and a check-in code at a room's door.`},zh:{intro:`门口屏、自助机、闸机和脚本通过令牌登录。`,create:`新建令牌`,createSubmit:`创建令牌`,name:`名称`,nameHint:`例如设备所在的位置。`,unnamed:`未命名`,scope:`用途`,scopes:{DOOR:{name:`门口屏`,hint:`显示一间阅览室的座位图、空位数和动态码，不能做任何更改。`},DOOR_KIOSK:{name:`带读卡器的门口屏`,hint:`在门口屏的基础上，读者还可刷卡签到、暂离、入座和签退。`},KIOSK:{name:`自助机`,hint:`为馆舍内所有阅览室提供刷卡服务，不显示动态码。`},GATE:{name:`闸机`,hint:`仅上报一座馆舍的进出记录。`},FULL:{name:`脚本`,hint:`拥有其所有者的全部权限，切勿用于公共设备。`}},building:`馆舍`,choose:`请选择`,deletedPlace:`所属场所已删除`,owner:`所有者`,deviceOwnerHint:`所有者须是未停用的管理员，设备才能正常使用。`,created:`创建时间`,expires:`有效期`,never:`长期有效`,afterDays:e=>`${e} 天`,expired:`已过期`,actions:`操作`,revoke:`撤销`,revokeTitle:e=>`撤销 ${e}`,revokeIntro:`使用此令牌的设备或脚本将立即失效，且无法恢复。`,ready:`令牌已创建`,shownOnce:`请立即复制，关闭后将不再显示。`,secret:`令牌`,secretHint:`通过请求头 Authorization: Bearer 发送。`,link:`屏幕链接`,linkHint:`在屏幕的浏览器中打开一次即可，浏览器会记住它。`,done:`完成`,none:`还没有令牌`,noneHint:`创建一个，即可在阅览室门口显示实时座位图和签到动态码。`}}),W=h(),G=[{value:``,label:U.never},...[1,7,30,90,180,365].map(e=>({value:String(e),label:U.afterDays(e)}))];function c({buildings:e,onCreated:d,...n}){let[o,K]=L.useState(``),[N,k]=L.useState(`DOOR`),[a,p]=L.useState(),[m,h]=L.useState(``),[g,v]=L.useState(f()),[y,x]=L.useState(``),{place:S}=H[N];return W.jsxs(b,{title:U.create,submit:U.createSubmit,send:async function(){let e=await t.mutation(B,{input:{name:o,scope:N,userId:g?.id,roomId:S===`room`?a:void 0,buildingId:S===`building`?m:void 0,expiresAt:y?new Date(Date.now()+Number(y)*O).toISOString():void 0}}),_=e.data?.result.secret;return _&&d({scope:N,secret:_}),e},...n,children:[W.jsx(r,{label:U.name,description:U.nameHint,required:!0,"data-autofocus":!0,value:o,onChange:({target:e})=>K(e.value)}),W.jsx(C.Group,{label:U.scope,value:N,onChange:e=>k(e),children:W.jsx(i,{gap:`xs`,mt:6,children:Object.entries(U.scopes).map(([e,{name:_,hint:d}])=>W.jsx(C,{value:e,label:_,description:d},e))})}),S===`room`&&W.jsx(E,{buildings:e,none:U.choose,required:!0,value:a,onChange:p}),S===`building`&&W.jsx(s,{label:U.building,required:!0,data:[{value:``,label:U.choose},...e.map(({id:e,name:_})=>({value:e,label:_}))],value:m,onChange:({target:e})=>h(e.value)}),W.jsxs(`div`,{children:[W.jsx(T,{label:U.owner,required:!0,value:g,onChange:v}),S&&W.jsx(_,{size:`xs`,c:`dimmed`,mt:4,children:U.deviceOwnerHint})]}),W.jsx(s,{label:U.expires,data:G,value:y,onChange:({target:e})=>x(e.value)})]})}function q({token:{scope:e,secret:r},onClose:s}){let{data:n,problem:o}=K(z,{}),N=H[e].isScreen&&(n||o)&&M(n?.publicUrl);return W.jsx(y,{opened:!0,size:`lg`,title:U.ready,onClose:s,closeOnClickOutside:!1,children:W.jsxs(i,{children:[W.jsx(_,{size:`sm`,children:U.shownOnce}),N&&W.jsx(P,{label:U.link,hint:U.linkHint,value:`${N}/door#${r}`}),W.jsx(u,{label:U.secret,hint:U.secretHint,value:r}),W.jsx(d,{ml:`auto`,onClick:s,children:U.done})]})})}function J({token:{scope:e,room:d,building:i}}){return W.jsxs(`div`,{children:[U.scopes[e].name,H[e].place&&W.jsx(_,{size:`sm`,c:`dimmed`,children:(d??i)?.name??U.deletedPlace})]})}function Y({tokens:e,usualZone:_,onRevoke:i}){let r=N(D),s=e=>e.name??U.unnamed,o=(e,{room:d,building:i})=>F(e,(d?.building??i)?.timeZone??_),K=[{name:U.name,cell:s},{name:U.scope,cell:e=>W.jsx(J,{token:e})},{name:U.owner,cell:({user:e})=>w(e)},{name:U.created,cell:e=>o(e.createdAt,e)},{name:U.expires,cell:function(e){return e.expiresAt?Date.parse(e.expiresAt)>r?o(e.expiresAt,e):W.jsx(k,{tone:`bad`,children:U.expired}):U.never}},{name:U.actions,align:`end`,cell:e=>W.jsx(d,{variant:`default`,size:`xs`,"aria-label":U.revokeTitle(s(e)),onClick:()=>i(e),children:U.revoke})}];return W.jsx(I,{name:n.sections.tokens,columns:K,rows:e})}function X(){let e=g(R,{},e=>e.tokens),_=x().data?.buildings??[],[i,r]=L.useState(!1),[s,K]=L.useState(),[N,k]=L.useState();return W.jsxs(S,{title:n.sections.tokens,intro:U.intro,actions:W.jsx(d,{leftSection:W.jsx(p,{size:18}),onClick:()=>r(!0),children:U.create}),children:[W.jsx(v,{pages:e,empty:W.jsx(a,{icon:o,title:U.none,hint:U.noneHint}),children:e=>W.jsx(Y,{tokens:e,usualZone:_[0]?.timeZone??`UTC`,onRevoke:k})}),i&&W.jsx(c,{buildings:_,onCreated:K,onDone:e.reload,onClose:()=>r(!1)}),s&&W.jsx(q,{token:s,onClose:()=>K(void 0)}),N&&W.jsx(b,{title:U.revokeTitle(N.name??U.unnamed),intro:U.revokeIntro,submit:U.revoke,danger:!0,send:()=>t.mutation(V,{id:N.id}),onDone:e.reload,onClose:()=>k(void 0)})]})}export{X as TokensPage};