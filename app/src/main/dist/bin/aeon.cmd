@echo off
rem Starts Aeon on the Java in JAVA_HOME, or else on the PATH. AEON_JAVA_OPTIONS adds JVM flags.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0..\lib") do set "AEON_LIB=%%~fI"

set "AEON_JAVA=java"
if defined JAVA_HOME set "AEON_JAVA=%JAVA_HOME:"=%\bin\java.exe"

rem Where Aeon keeps the class-data archives that make it start quickly.
set "AEON_CLASSES=%LOCALAPPDATA%\Aeon\java"
if defined AEON_HOME set "AEON_CLASSES=%AEON_HOME%\cache\java"

set "AEON_BUDGET="
set "AEON_COLLECTOR="
set "AEON_WINDOW=yes"
:scan
if "%~1"=="" goto start
if "%~1"=="--memory" set AEON_BUDGET="@%AEON_LIB%\budget.options"
for %%W in (run identify census find render stats search plugins completion) do if "%~1"=="%%W" set "AEON_WINDOW="
for %%W in (-h --help -V --version) do if "%~1"=="%%W" set "AEON_WINDOW="
if "%~1"=="search" set AEON_COLLECTOR="@%AEON_LIB%\search.options"
shift /1
goto scan

:start
set "AEON_SHARING="
if exist "%AEON_CLASSES%.jsa" set AEON_SHARING="-XX:SharedArchiveFile=%AEON_CLASSES%.jsa"
if defined AEON_WINDOW if exist "%AEON_CLASSES%-window.jsa" set AEON_SHARING="-XX:SharedArchiveFile=%AEON_CLASSES%-window.jsa"
if not defined AEON_SHARING "%AEON_JAVA%" --dry-run -jar "%AEON_LIB%\aeon.jar" >nul 2>&1 || goto unfit

if defined AEON_WINDOW set AEON_COLLECTOR="@%AEON_LIB%\window.options"
rem Some builds of Java lack the window's collector, and the user may have chosen another.
if defined AEON_COLLECTOR "%AEON_JAVA%" %AEON_COLLECTOR% %AEON_JAVA_OPTIONS% -version >nul 2>&1 || set "AEON_COLLECTOR="

"%AEON_JAVA%" "-XX:VMOptionsFile=%AEON_LIB%\jvm.options" %AEON_BUDGET% %AEON_COLLECTOR% "-Daeon.classes=%AEON_CLASSES%" %AEON_SHARING% %AEON_JAVA_OPTIONS% -jar "%AEON_LIB%\aeon.jar" %*
if %ERRORLEVEL% neq 9009 exit /b %ERRORLEVEL%

:unfit
echo aeon: Java is missing or too old. Install Java 25 or newer, and put it on the PATH or in JAVA_HOME 1>&2
exit /b 1
