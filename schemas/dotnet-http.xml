<!-- The EventSource of .NET's HttpClient: requests and connections, as of .NET 10. -->
<instrumentationManifest xmlns="http://schemas.microsoft.com/win/2004/08/events"
    xmlns:win="http://manifests.microsoft.com/win/2004/08/windows/events">
<instrumentation><events>
<provider name="System.Net.Http" symbol="NetHttp"
    guid="{d30b5633-7ef1-5485-b4e0-94979b102068}">
  <events>
    <event value="0" version="0" symbol="EventSourceMessage" level="win:LogAlways"
        template="MessageArgs"/>
    <event value="1" version="0" symbol="RequestStart" level="win:Informational"
        template="RequestArgs"/>
    <event value="2" version="1" symbol="RequestStop" level="win:Informational"
        template="StatusArgs"/>
    <event value="3" version="1" symbol="RequestFailed" level="win:Error" template="FailureArgs"/>
    <event value="4" version="1" symbol="ConnectionEstablished" level="win:Informational"
        template="EstablishedArgs"/>
    <event value="5" version="1" symbol="ConnectionClosed" level="win:Informational"
        template="ClosedArgs"/>
    <event value="6" version="0" symbol="RequestLeftQueue" level="win:Informational"
        template="QueueArgs"/>
    <event value="7" version="1" symbol="RequestHeadersStart" level="win:Informational"
        template="ConnectionArgs"/>
    <event value="8" version="0" symbol="RequestHeadersStop" level="win:Informational"/>
    <event value="9" version="0" symbol="RequestContentStart" level="win:Informational"/>
    <event value="10" version="0" symbol="RequestContentStop" level="win:Informational"
        template="ContentArgs"/>
    <event value="11" version="0" symbol="ResponseHeadersStart" level="win:Informational"/>
    <event value="12" version="1" symbol="ResponseHeadersStop" level="win:Informational"
        template="StatusArgs"/>
    <event value="13" version="0" symbol="ResponseContentStart" level="win:Informational"/>
    <event value="14" version="0" symbol="ResponseContentStop" level="win:Informational"/>
    <event value="15" version="0" symbol="RequestFailedDetailed" level="win:Error"
        template="ExceptionArgs"/>
    <event value="16" version="0" symbol="Redirect" level="win:Informational"
        template="RedirectArgs"/>
  </events>
  <templates>
    <template tid="MessageArgs">
      <data name="message" inType="win:UnicodeString"/>
    </template>
    <template tid="RequestArgs">
      <data name="scheme" inType="win:UnicodeString"/>
      <data name="host" inType="win:UnicodeString"/>
      <data name="port" inType="win:Int32"/>
      <data name="pathAndQuery" inType="win:UnicodeString"/>
      <data name="versionMajor" inType="win:UInt8"/>
      <data name="versionMinor" inType="win:UInt8"/>
      <data name="versionPolicy" inType="win:UInt32" map="VersionPolicy"/>
    </template>
    <template tid="StatusArgs">
      <data name="statusCode" inType="win:Int32"/>
    </template>
    <template tid="FailureArgs">
      <data name="exceptionMessage" inType="win:UnicodeString"/>
    </template>
    <template tid="EstablishedArgs">
      <data name="versionMajor" inType="win:UInt8"/>
      <data name="versionMinor" inType="win:UInt8"/>
      <data name="connectionId" inType="win:Int64"/>
      <data name="scheme" inType="win:UnicodeString"/>
      <data name="host" inType="win:UnicodeString"/>
      <data name="port" inType="win:Int32"/>
      <data name="remoteAddress" inType="win:UnicodeString"/>
    </template>
    <template tid="ClosedArgs">
      <data name="versionMajor" inType="win:UInt8"/>
      <data name="versionMinor" inType="win:UInt8"/>
      <data name="connectionId" inType="win:Int64"/>
    </template>
    <template tid="QueueArgs">
      <data name="timeOnQueueMilliseconds" inType="win:Double"/>
      <data name="versionMajor" inType="win:UInt8"/>
      <data name="versionMinor" inType="win:UInt8"/>
    </template>
    <template tid="ConnectionArgs">
      <data name="connectionId" inType="win:Int64"/>
    </template>
    <template tid="ContentArgs">
      <data name="contentLength" inType="win:Int64"/>
    </template>
    <template tid="ExceptionArgs">
      <data name="exception" inType="win:UnicodeString"/>
    </template>
    <template tid="RedirectArgs">
      <data name="redirectUri" inType="win:UnicodeString"/>
    </template>
  </templates>
  <maps>
    <valueMap name="VersionPolicy">
      <map value="0" message="RequestVersionOrLower"/>
      <map value="1" message="RequestVersionOrHigher"/>
      <map value="2" message="RequestVersionExact"/>
    </valueMap>
  </maps>
</provider>
</events></instrumentation>
</instrumentationManifest>
